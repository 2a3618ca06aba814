; Installs Palazzo for one user, with no administrator prompt. package.py defines the names in capitals.
; The palace lies elsewhere, in the user's profile, and nothing here touches it.

Unicode true
ManifestDPIAware true
ManifestLongPathAware true
RequestExecutionLevel user
SetCompressor lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Palazzo"
!define SHORTCUT "$SMPROGRAMS\Palazzo.lnk"
; Unless long paths are switched on, which takes an administrator, Windows loads nothing from a longer path.
!define MOST_PATH 259
!define /math MOST_FOLDER ${MOST_PATH} - ${LONGEST_PATH}

Name "Palazzo"
OutFile "${OUTPUT}"
BrandingText "Palazzo ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Palazzo"
; An upgrade goes where the last version went, because assistants' settings name that place.
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Palazzo"
VIAddVersionKey /LANG=0 FileDescription "Palazzo Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!ifdef ICON
  !define MUI_ICON "${ICON}"
  !define MUI_UNICON "${ICON}"
!endif
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\palazzo-app.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(PalaceStays)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolderPage
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Welcome ${LANG_ENGLISH} "This installs Palazzo for you alone.$\r$\n$\r$\nIf Palazzo is running, it is closed first. Your palace stays as it is."
LangString Welcome ${LANG_SIMPCHINESE} "即将为你的账户安装 Palazzo。$\r$\n$\r$\n如果 Palazzo 正在运行，会先将其关闭。你的宫殿保持不变。"
LangString PalaceStays ${LANG_ENGLISH} "Palazzo will be removed, and taken out of your assistants' settings. Your palace and its backups stay on this computer."
LangString PalaceStays ${LANG_SIMPCHINESE} "将移除 Palazzo，并将其从各助手的设置中删除。你的宫殿及其备份会保留在这台电脑上。"
LangString TooLong ${LANG_ENGLISH} "The path of this folder is too long for Windows. Choose a shorter one."
LangString TooLong ${LANG_SIMPCHINESE} "此文件夹的路径对 Windows 来说太长。请选择较短的路径。"
LangString Taken ${LANG_ENGLISH} "This folder holds other files. Choose an empty one."
LangString Taken ${LANG_SIMPCHINESE} "此文件夹中已有其他文件。请选择一个空文件夹。"
LangString InUse ${LANG_ENGLISH} "Palazzo's files are in use. Close your assistants, then try again."
LangString InUse ${LANG_SIMPCHINESE} "Palazzo 的文件正在使用中。请关闭你的助手，然后重试。"
LangString NotTidied ${LANG_ENGLISH} "Palazzo could not be taken out of every assistant's settings. Remove “palazzo” from their lists of MCP servers."
LangString NotTidied ${LANG_SIMPCHINESE} "未能从所有助手的设置中移除 Palazzo。请在它们的 MCP 服务器列表中删除“palazzo”。"

; Leaves in $0 why the folder will not do, or nothing.
Function CheckFolder
  StrLen $1 $INSTDIR
  ${DirState} $INSTDIR $2
  ${If} $1 >= ${MOST_FOLDER}
    StrCpy $0 "$(TooLong)"
  ${ElseIf} $2 = 1
  ${AndIfNot} ${FileExists} "$INSTDIR\Uninstall Palazzo.exe"
    StrCpy $0 "$(Taken)"
  ${Else}
    StrCpy $0 ""
  ${EndIf}
FunctionEnd

!macro RefuseBadFolder
  Call CheckFolder
  ${If} $0 != ""
    MessageBox MB_OK|MB_ICONEXCLAMATION $0 /SD IDOK
    Abort
  ${EndIf}
!macroend

Function CheckFolderPage
  !insertmacro RefuseBadFolder
FunctionEnd

; Only what was installed is removed, whatever else the folder has come to hold. The programs go first, so that an
; assistant cannot start one again meanwhile.
!macro RemoveProgram
  ${Do}
    ClearErrors
    Delete "$INSTDIR\palazzo.exe"
    Delete "$INSTDIR\palazzo-app.exe"
    ${If} ${FileExists} "$INSTDIR\_internal"
      RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
    nsExec::Exec '"$INSTDIR\palazzo.exe" quit'
    Pop $0
  ${Loop}
!macroend

Section
  !insertmacro RefuseBadFolder
  ${If} ${FileExists} "$INSTDIR\palazzo.exe"
    nsExec::ExecToLog '"$INSTDIR\palazzo.exe" quit'
    Pop $0
  ${EndIf}
  !insertmacro RemoveProgram

  SetOutPath $INSTDIR
  ; First, so that the folder of an installation that broke off is known as Palazzo's.
  WriteUninstaller "$INSTDIR\Uninstall Palazzo.exe"
  File /r "${PAYLOAD}\*"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\palazzo-app.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Palazzo"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\palazzo-app.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "Palazzo"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall Palazzo.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall Palazzo.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  nsExec::ExecToLog '"$INSTDIR\palazzo.exe" quit --disconnect'
  Pop $0
  ${If} $0 != 0
    MessageBox MB_OK|MB_ICONINFORMATION "$(NotTidied)" /SD IDOK
  ${EndIf}
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\Uninstall Palazzo.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
