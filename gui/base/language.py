"""The window's language, through Qt's translation files."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.base.translation import install_translator
from resources import RESOURCES

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


def translate(source: str) -> str:
    return QCoreApplication.translate("", source)


def apply_language(name: str) -> None:
    """`name` is one of LANGUAGES, or system."""
    application = QCoreApplication.instance()
    assert application is not None
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    if name == "system":
        name = "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if name != "en":
        for prefix, folder in (("qtbase", qt_folder), ("thetascope", RESOURCES / "translations")):
            translator = QTranslator(application)
            if translator.load(f"{prefix}_{name}", str(folder)):
                application.installTranslator(translator)
    install_translator(str if name == "en" else translate)
