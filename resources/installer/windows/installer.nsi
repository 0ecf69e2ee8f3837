; Installs for the current user, so it needs no administrator.
; The build defines VERSION, OUTPUT and WORK, the folder that holds app/ and the icon.

Target amd64-unicode
Name "Thetascope"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
InstallDir "$LOCALAPPDATA\Programs\Thetascope"
BrandingText "Thetascope ${VERSION}"

!define RUNTIME "$INSTDIR\thetascope-runtime"
!define OPEN_COMMAND '"$INSTDIR\Thetascope.exe" "%1"'
!define FILE_TYPE "Software\Classes\Thetascope.Setup"
!define APP_LIST "Software\Microsoft\Windows\CurrentVersion\Uninstall\Thetascope"
InstallDirRegKey HKCU "${APP_LIST}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${WORK}/thetascope.ico"
!define MUI_UNICON "${WORK}/thetascope.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Thetascope.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString Welcome ${LANG_ENGLISH} "Watch gradient descent fit a linear regression to your own table.$\n$\nThetascope will be installed for you alone, and needs no administrator. It works offline, and your data never leaves this computer."
LangString Welcome ${LANG_SIMPCHINESE} "看梯度下降如何在你自己的表格上拟合线性回归。$\n$\nThetascope 只为当前用户安装，无需管理员权限。它离线运行，你的数据不会离开这台电脑。"
LangString TooOld ${LANG_ENGLISH} "Thetascope needs Windows 10 (version 1809) or later."
LangString TooOld ${LANG_SIMPCHINESE} "Thetascope 需要 Windows 10（1809 版）或更高版本。"
LangString Running ${LANG_ENGLISH} "Thetascope is open. Close it, then choose Retry."
LangString Running ${LANG_SIMPCHINESE} "Thetascope 正在运行。请先关闭它，然后选择“重试”。"
LangString Preparing ${LANG_ENGLISH} "Preparing the first start…"
LangString Preparing ${LANG_SIMPCHINESE} "正在为首次启动做准备…"
LangString SetupFile ${LANG_ENGLISH} "Thetascope setup"
LangString SetupFile ${LANG_SIMPCHINESE} "Thetascope 方案"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro EditPath ACTION
    nsExec::Exec '"${RUNTIME}\python.exe" -I "${RUNTIME}\user_path.py" ${ACTION} "$INSTDIR\bin"'
    Pop $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 17763
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed "$INSTDIR\Thetascope.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\thetascope.exe"
    RMDir /r "${RUNTIME}" ; an earlier version's libraries must not mix with these
    SetOutPath "$INSTDIR"
    File /r "${WORK}/app/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    WriteRegStr HKCU "${APP_LIST}" "DisplayName" "Thetascope"
    WriteRegStr HKCU "${APP_LIST}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${APP_LIST}" "DisplayIcon" "$INSTDIR\Thetascope.exe"
    WriteRegStr HKCU "${APP_LIST}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${APP_LIST}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${APP_LIST}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_LIST}" "NoModify" 1
    WriteRegDWORD HKCU "${APP_LIST}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_LIST}" "EstimatedSize" $0

    WriteRegStr HKCU "Software\Classes\.thetascope" "" "Thetascope.Setup"
    WriteRegStr HKCU "${FILE_TYPE}" "" "$(SetupFile)"
    WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Thetascope.exe,0"
    WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '${OPEN_COMMAND}'
    !insertmacro AnnounceFileTypes
    !insertmacro EditPath add

    ; The app starts in this folder, so its dialogs first offer to save there.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Thetascope.lnk" "$INSTDIR\Thetascope.exe"

    ; This compiles the descent kernel for this processor, or the first long run would wait for it.
    DetailPrint "$(Preparing)"
    nsExec::Exec '"$INSTDIR\bin\thetascope.exe" fit --sample boston --solver sgd --steps 100000'
    Pop $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "$INSTDIR\Thetascope.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\thetascope.exe"
    !insertmacro EditPath remove

    ; Another copy of the app may have taken the file type and the shortcut over since.
    ReadRegStr $0 HKCU "${FILE_TYPE}\shell\open\command" ""
    ${If} $0 == '${OPEN_COMMAND}'
        DeleteRegKey HKCU "${FILE_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.thetascope"
        !insertmacro AnnounceFileTypes
        Delete "$SMPROGRAMS\Thetascope.lnk"
    ${EndIf}
    DeleteRegKey HKCU "${APP_LIST}"
    DeleteRegKey HKCU "Software\Thetascope"

    ; Files that the user saved here stay, and so does unsaved work that awaits recovery.
    RMDir /r "${RUNTIME}"
    Delete "$INSTDIR\bin\thetascope.exe"
    Delete "$INSTDIR\Thetascope.exe"
    Delete "$INSTDIR\Licences.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\Thetascope\cache"
    RMDir "$LOCALAPPDATA\Thetascope\recovery"
    RMDir "$LOCALAPPDATA\Thetascope"
SectionEnd
