; Installs for one user, which takes no administrator. It is compiled in _build-windows.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rulewright"
!define MUI_ICON "build/data/windows/rulewright.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\rulewright.exe"

Name "Rulewright"
OutFile "rulewright-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Rulewright"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

Section
  SetOutPath "$INSTDIR"
  File /r "Rulewright/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Rulewright.lnk" "$INSTDIR\bin\rulewright.exe"

  WriteRegStr HKCU "${KEY}" DisplayName "Rulewright"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\bin\rulewright.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
  !include uninstall.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Rulewright.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
