const MIB = 1024 * 1024;

/** Past these a file is refused by name, before it is decoded. */
export const LIMITS = {
  levelFileBytes: 8 * MIB,
  levelsInFile: 10_000,
  textureBytes: 32 * MIB,
  textureSide: 4096,
  effectBytes: 16 * MIB,
  tracks: 20_000,
  folderDepth: 8,
  /** A drop passes through memory whole; a larger track can still be copied into the folder. */
  droppedFileBytes: 256 * MIB,
} as const;
