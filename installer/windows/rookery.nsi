; Installs Rookery for one user, with no administrator. installer/windows/package defines the names in braces.
Target amd64-unicode
!include MUI2.nsh

Name Rookery
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define UNINSTALL_KEY "${WINDOWS_KEY}\Uninstall\Rookery"
InstallDir "$LOCALAPPDATA\Programs\Rookery"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Rookery
VIAddVersionKey FileDescription "Rookery installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON ../../resources/icons/rookery.ico
!define MUI_UNICON ../../resources/icons/rookery.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\rookery.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A library that is in use cannot be opened for writing, and both programs use this one.
!macro WaitUntilClosed
    IfFileExists "$INSTDIR\Qt6Core.dll" 0 closed
retry:
    ClearErrors
    FileOpen $0 "$INSTDIR\Qt6Core.dll" a
    FileClose $0
    IfErrors 0 closed
    MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "Rookery is running. Quit it from its tray icon first." /SD IDCANCEL IDRETRY retry
    Abort
closed:
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Rookery.lnk" "$INSTDIR\rookery.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Rookery
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\rookery.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    DeleteRegValue HKCU "${WINDOWS_KEY}\Run" Rookery
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\Rookery.lnk"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\cache\rookery"

    MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "Delete your settings too, with your pools, history and logs?" /SD IDNO IDNO kept
    RMDir /r "$LOCALAPPDATA\rookery"
kept:
SectionEnd
