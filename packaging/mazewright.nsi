; The installer for Windows. It installs for the current user alone, so it needs no administrator.
; The script `windows` defines VERSION, FILES and INSTALLER.
Unicode true
Target amd64-unicode
!include MUI2.nsh

Name Mazewright
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; The folder can't be chosen, so that it holds nothing but what the uninstaller may delete.
InstallDir "$LOCALAPPDATA\Programs\Mazewright"

!define MUI_ICON mazewright.ico
!define MUI_UNICON mazewright.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\mazewright.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Greek

LangString PACK ${LANG_ENGLISH} "Mazewright pack"
LangString PACK ${LANG_GREEK} "Πακέτο του Mazewright"
LangString RESULTS ${LANG_ENGLISH} "Mazewright results"
LangString RESULTS ${LANG_GREEK} "Αποτελέσματα του Mazewright"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Mazewright
VIAddVersionKey /LANG=0 FileDescription "Mazewright installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Mazewright contributors"

!define CLASSES Software\Classes
!define UNINSTALL Software\Microsoft\Windows\CurrentVersion\Uninstall\Mazewright

!macro AddFileType extension description
  WriteRegStr HKCU "${CLASSES}\.${extension}" "" "Mazewright.${extension}"
  WriteRegStr HKCU "${CLASSES}\Mazewright.${extension}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\Mazewright.${extension}\DefaultIcon" "" "$INSTDIR\mazewright.exe,0"
  WriteRegStr HKCU "${CLASSES}\Mazewright.${extension}\shell\open\command" "" '"$INSTDIR\mazewright.exe" "%1"'
!macroend

!macro RemoveFileType extension
  DeleteRegKey HKCU "${CLASSES}\.${extension}"
  DeleteRegKey HKCU "${CLASSES}\Mazewright.${extension}"
!macroend

; Tells Explorer that the file types have changed.
!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Mazewright.lnk" "$INSTDIR\mazewright.exe"
  !insertmacro AddFileType mazepack $(PACK)
  !insertmacro AddFileType mazescores $(RESULTS)
  !insertmacro RefreshFileTypes
  WriteRegStr HKCU ${UNINSTALL} DisplayName Mazewright
  WriteRegStr HKCU ${UNINSTALL} DisplayVersion "${VERSION}"
  WriteRegStr HKCU ${UNINSTALL} DisplayIcon "$INSTDIR\mazewright.exe"
  WriteRegStr HKCU ${UNINSTALL} Publisher "The Mazewright contributors"
  WriteRegStr HKCU ${UNINSTALL} UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU ${UNINSTALL} NoModify 1
  WriteRegDWORD HKCU ${UNINSTALL} NoRepair 1
SectionEnd

; It deletes only what was installed. Maps, scores and saves stay, wherever they are.
Section Uninstall
  Delete "$SMPROGRAMS\Mazewright.lnk"
  !insertmacro RemoveFileType mazepack
  !insertmacro RemoveFileType mazescores
  !insertmacro RefreshFileTypes
  DeleteRegKey HKCU ${UNINSTALL}
  RMDir /r "$INSTDIR\docs"
  Delete "$INSTDIR\mazewright.exe"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\CHANGELOG.md"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
SectionEnd
