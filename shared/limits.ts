const MIB = 1024 * 1024;

/** Past these a file is refused by name, before it is decoded. */
export const LIMITS = {
  levelFileBytes: 8 * MIB,
  levelsInFile: 10_000,
  packs: 50_000,
  textureBytes: 32 * MIB,
  textureSide: 4096,
  framesInTexture: 256,
  /** Of all the player's pictures in use: pixels cost time to decode, and frames cost memory to keep. */
  texturePixels: 320_000_000,
  textureFrames: 600,
  /** A picture that is cropped in the game may be larger than a texture, as a phone's photos are. */
  photoPixels: 64_000_000,
  effectBytes: 16 * MIB,
  /** A longer sound is taken for music, unless it is a WAV with an effect's name. */
  shortSoundSeconds: 10,
  /** Of all the player's effects in use, which are kept decoded. */
  effectSeconds: 180,
  tracks: 20_000,
  /** A larger cover is left out, and its track still plays. */
  coverBytes: 4 * MIB,
  coverSide: 3000,
  folderDepth: 8,
  /** A drop passes through memory whole; a larger track can still be copied into the folder. */
  droppedFileBytes: 256 * MIB,
  /** The letters of a level's code. */
  codeLength: 4000,
  replayFileBytes: 2 * MIB,
  /** In a friend's replay, which is played as it is opened. This is over three hours. */
  replayMoves: 100_000,
  /** Its moves times the cells of its board. */
  replayCellTicks: 50_000_000,
  /** Of one ZIP, packed or unpacked. */
  archiveBytes: 1024 * MIB,
  /** In one ZIP or one dropped folder. */
  droppedFiles: 5000,
} as const;
