# Hooks for electron-builder's NSIS templates. installer-script.ts supplies STAGED_APP and deleteProgramFiles.
# The installation folder is also the player's home, and every update runs the uninstaller of the version before.

!macro addPlayerFolder NAME
  SetOutPath "$INSTDIR\${NAME}"
  File "${STAGED_APP}\${NAME}\README.txt"
!macroend

# These stay out of the installer's archive, which is unpacked over whatever is there.
!macro customInstall
  SetOverwrite off
  !insertmacro addPlayerFolder levels
  !insertmacro addPlayerFolder textures
  !insertmacro addPlayerFolder sounds
  SetOverwrite lastused
  SetOutPath $INSTDIR
!macroend

# In place of `RMDir /r $INSTDIR`: program files go by name, and folders only when empty.
!macro customRemoveFiles
  # Windows will not delete a running program. Stop then, while the installation is still whole.
  Delete "$INSTDIR\${APP_EXECUTABLE_FILENAME}"
  ${if} ${FileExists} "$INSTDIR\${APP_EXECUTABLE_FILENAME}"
    SetErrorLevel 2
    Abort "${PRODUCT_NAME} is still running."
  ${endIf}

  SetOutPath $TEMP
  !insertmacro deleteProgramFiles
  Delete "$INSTDIR\${UNINSTALL_FILENAME}"
  RMDir $INSTDIR
!macroend
