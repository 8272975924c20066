# Hooks for electron-builder's NSIS templates. installer-script.ts supplies STAGED_APP, deleteProgramFiles and
# forEachFileType.
# The installation folder is also the player's home, and every update runs the uninstaller of the version before.

!macro addPlayerFolder NAME
  SetOutPath "$INSTDIR\${NAME}"
  File "${STAGED_APP}\${NAME}\README.txt"
!macroend

# In place of electron-builder's, which leave the program's path unquoted and take a type from whoever has it.
!macro addFileType EXT NAME
  WriteRegStr HKCU "Software\Classes\Heartbreaker.${EXT}" "" "${NAME}"
  WriteRegStr HKCU "Software\Classes\Heartbreaker.${EXT}\DefaultIcon" "" '"$appExe",0'
  WriteRegStr HKCU "Software\Classes\Heartbreaker.${EXT}\shell\open\command" "" '"$appExe" "%1"'
  WriteRegStr HKCU "Software\Classes\.${EXT}\OpenWithProgids" "Heartbreaker.${EXT}" ""
  ReadRegStr $0 HKCU "Software\Classes\.${EXT}" ""
  ReadRegStr $1 HKLM "Software\Classes\.${EXT}" ""
  ${if} "$0$1" == ""
    WriteRegStr HKCU "Software\Classes\.${EXT}" "" "Heartbreaker.${EXT}"
  ${endIf}
!macroend

!macro removeFileType EXT NAME
  DeleteRegKey HKCU "Software\Classes\Heartbreaker.${EXT}"
  DeleteRegValue HKCU "Software\Classes\.${EXT}\OpenWithProgids" "Heartbreaker.${EXT}"
  ReadRegStr $0 HKCU "Software\Classes\.${EXT}" ""
  ${if} $0 == "Heartbreaker.${EXT}"
    DeleteRegValue HKCU "Software\Classes\.${EXT}" ""
  ${endIf}
!macroend

!macro customInstall
  # These stay out of the installer's archive, which is unpacked over whatever is there.
  SetOverwrite off
  !insertmacro addPlayerFolder levels
  !insertmacro addPlayerFolder textures
  !insertmacro addPlayerFolder sounds
  SetOverwrite lastused
  SetOutPath $INSTDIR

  # Chromium's sandbox must read the program. In a folder that inherits any AppContainer's permissions it cannot, and the
  # game never opens (electron/electron#51761). The SID is that of ALL RESTRICTED APPLICATION PACKAGES.
  nsExec::Exec '"$SYSDIR\icacls.exe" "$INSTDIR" /grant "*S-1-15-2-2:(OI)(CI)(RX)"'
  Pop $0

  !insertmacro forEachFileType addFileType
  # Tells Explorer that file types have changed.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

  # The installer has copied itself here, for an automatic updater that the game does not have.
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  ${StdUtils.GetParentPath} $0 "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir $0
!macroend

# In place of `RMDir /r $INSTDIR`: program files go by name, and folders only when empty.
!macro customRemoveFiles
  # Windows will not delete a running program. Stop then, while the installation is still whole.
  Delete "$INSTDIR\${APP_EXECUTABLE_FILENAME}"
  ${if} ${FileExists} "$INSTDIR\${APP_EXECUTABLE_FILENAME}"
    SetErrorLevel 2
    Abort "${PRODUCT_NAME} is still running."
  ${endIf}

  !insertmacro forEachFileType removeFileType
  SetOutPath $TEMP
  !insertmacro deleteProgramFiles
  Delete "$INSTDIR\${UNINSTALL_FILENAME}"
  RMDir $INSTDIR
!macroend
