# Read by `npm run package`, which first stages the game's own files. See docs/releasing.md.

# Windows finds an earlier installation by this, so it must never change.
appId: org.heartbreaker.game
icon: tools/icon/icon.png
directories:
  output: release
  buildResources: tools/packaging
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
# The game follows the system's language, and Chromium reports only one that it has the files for.
electronLanguages: [en-US, en, pl]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true

win:
  target: [nsis, portable, zip]
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  createDesktopShortcut: true
  createStartMenuShortcut: true
  deleteAppDataOnUninstall: false
  # Both serve an automatic updater, which the game does not have.
  packElevateHelper: false
  differentialPackage: false
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # A folder for each launch, or a second launch would erase the files of the first.
  unpackDirName: true

linux:
  # And the deb, which tools/packaging/deb.ts makes.
  target: [tar.gz]
  executableName: heartbreaker
  category: Game;LogicGame
  synopsis: Caves and Bubble Breaker
  syncDesktopName: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  # Electron's own minimum.
  minimumSystemVersion: "13.0"
  category: public.app-category.puzzle-games
  # Signed ad hoc, which Apple silicon needs once the fuses have changed the binary.
  identity: "-"
  hardenedRuntime: false
dmg:
  writeUpdateInfo: false
