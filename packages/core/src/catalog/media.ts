import type { Program } from './program';

const LIVE_FORMATS = /^(lavfi|x11grab|avfoundation|v4l2|video4linux2|alsa|pulse|jack|kmsgrab|fbdev|gdigrab|dshow)$/;
const LIVE_INPUT = /^(\/dev\/(?!shm\/|stdin|fd\/)|(rt[ms]ps?|udp|rtp|srt|tcp):)/;
const SET_LENGTH = /^-(t|to|fs|[vad]?frames(:.*)?)$/;
const SOX_DEVICES = ['-d', '--default-device', '-n', 'alsa', 'coreaudio', 'pulseaudio'];

/** Why a media job will end by itself, with a result that is wanted. Undefined for a recording, which never does. */
export function endOfMediaJob({ name, args }: Program): string | undefined {
  if (name === 'ffprobe') return undefined;
  if (name === 'rec' || (name === 'sox' && args.some((word) => SOX_DEVICES.includes(word)))) {
    return args.includes('trim') ? 'it has a set length' : undefined;
  }
  if (name !== 'ffmpeg') return 'it converts a file';
  if (args.some((word) => SET_LENGTH.test(word))) return 'it has a set length';
  let format = '';
  for (const [index, word] of args.entries()) {
    const value = args[index + 1] ?? '';
    if (word === '-f') format = value;
    if (word !== '-i') continue;
    if (/^(-$|pipe:|\/dev\/(stdin|fd\/))/.test(value)) return 'it is fed through a pipe';
    if (!LIVE_FORMATS.test(format) && !LIVE_INPUT.test(value)) return 'it converts a file';
    if (format === 'lavfi' && /[=:](d|duration)=/.test(value)) return 'it has a set length';
    format = '';
  }
  return undefined;
}
