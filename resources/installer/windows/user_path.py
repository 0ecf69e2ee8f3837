"""`user_path.py add|remove FOLDER` edits the user's PATH for the installer.

NSIS holds 1,024 characters in a string, and so would destroy a longer PATH.
"""

import sys


def edited(path: str, action: str, folder: str) -> str:
    entries = path.split(";") if path else []
    others = [entry for entry in entries if entry.rstrip("\\").lower() != folder.lower()]
    if action == "add":
        return ";".join([*others, folder])
    return ";".join(others)


if __name__ == "__main__" and sys.platform == "win32":
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            old, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            old, kind = "", winreg.REG_EXPAND_SZ
        if new := edited(old, *sys.argv[1:]):
            winreg.SetValueEx(key, "Path", 0, kind, new)
        elif old:
            winreg.DeleteValue(key, "Path")
