// Predicts a wasm module bit by bit, so that the embed's packs into a fifth less than deflate needs.
//
// A context, such as the last three opcodes, has a slot for each bit of the next byte. A slot holds a
// weight, and the last seven bits that came there, which have a weight too. The sum of these weights
// is the log-odds of a 1, and once the bit is known each moves to make the error less.
//
// The arithmetic is exact, so that the build and every browser predict alike.

/** A probability is a whole number of 4096ths, and never none or all. */
export const PROBABILITY_BITS = 12;
export const CERTAIN = 1 << PROBABILITY_BITS;

const CONTEXTS = 5;
const SLOTS = 1 << 22;
/** Weights are log-odds in units of 2⁻¹⁹. These are how far one moves for each 4096th of error. */
const [SLOT_RATE, HISTORY_RATE] = [16, 3];
/** Learning from a smaller error takes time and gains nothing. */
const LEAST_ERROR = 32;

/** What a byte is, as far as those before it tell. A wrong guess costs room and nothing else. */
const [DATA, OPCODE, ALIGNMENT, OPERAND, OPERAND_TAIL] = [0, 1, 2, 3, 4];

const AFTER_OPCODE = new Uint8Array(256)
  .fill(OPCODE)
  .fill(OPERAND, 0x02, 0x05) // block, loop, if
  .fill(OPERAND, 0x0c, 0x0e) // br, br_if
  .fill(OPERAND, 0x10, 0x11) // call
  .fill(OPERAND, 0x20, 0x25) // locals and globals
  .fill(ALIGNMENT, 0x28, 0x3f) // loads and stores
  .fill(OPERAND, 0x41, 0x43) // constants
  .fill(OPERAND, 0xfc, 0xfe); // prefixes

/**
 * Returns a function that goes through the bits of the next byte, and gives that byte.
 * @param {(probability: number) => number} nextBit Is told how likely a 1 is, and gives the bit.
 */
export function byteModel(nextBit) {
  const slots = new Int32Array(SLOTS + 16);
  /** By kind of byte, context and history. */
  const weights = new Int32Array((OPERAND_TAIL + 1) * CONTEXTS * 256);
  const probabilities = probabilitiesByLogOdds();
  const contexts = new Int32Array(CONTEXTS);
  const firstSlots = new Int32Array(CONTEXTS);
  const lastOperands = new Uint8Array(256);
  let expected = OPCODE;
  // These hold bytes, the latest lowest.
  let [bytes, opcodes, olderOpcodes] = [0, 0, 0];

  /**
   * A context's 15 slots for four bits lie together, which spares the processor's cache.
   * @param {number} kind
   * @param {number} before The first half of the byte, or 16 if this is it.
   */
  function nextNibble(kind, before) {
    for (let index = 0; index < CONTEXTS; index++) {
      firstSlots[index] = hash(contexts[index], (before << 6) | (kind << 3) | index) & (SLOTS - 1);
    }
    let bits = 1;
    while (bits < 16) {
      let sum = 0;
      for (let index = 0; index < CONTEXTS; index++) {
        const slot = slots[firstSlots[index] + bits];
        sum = (sum + (slot >> 8) + weights[((kind * CONTEXTS + index) << 8) | (slot & 0xff)]) | 0;
      }
      const probability = probabilities[Math.min(Math.max((sum >> 11) + 2048, 0), 4095)];
      const bit = nextBit(probability);
      const error = (bit << PROBABILITY_BITS) - probability;
      for (let index = 0; index < CONTEXTS && Math.abs(error) > LEAST_ERROR; index++) {
        const slot = slots[firstSlots[index] + bits];
        weights[((kind * CONTEXTS + index) << 8) | (slot & 0xff)] += error * HISTORY_RATE;
        // A leading 1 marks how long the history is.
        const history = (((slot & 0xff || 1) << 1) & 0xff) | (slot & 0x80) | bit;
        slots[firstSlots[index] + bits] = (((slot >> 8) + error * SLOT_RATE) << 8) | history;
      }
      bits = bits * 2 + bit;
    }
    return bits - 16;
  }

  /** @param {boolean} isCode Whether the byte lies in the code section. */
  return function nextByte(isCode) {
    const kind = isCode ? expected : DATA;
    const opcode = opcodes & 0xff;
    contexts[0] = kind === OPERAND_TAIL ? bytes & 0xff : opcode;
    contexts[1] = bytes;
    contexts[2] = opcodes;
    // The last context stays 0, so it learns how common each byte of a kind is.
    contexts[3] =
      kind <= OPCODE ? hash(opcodes, olderOpcodes) : (lastOperands[opcode] << 8) | opcode;
    const high = nextNibble(kind, 16);
    const byte = (high << 4) | nextNibble(kind, high);

    bytes = ((bytes << 8) | byte) & 0xffff;
    if (kind <= OPCODE) {
      olderOpcodes = ((olderOpcodes << 8) | (opcodes >> 16)) & 0xffffff;
      opcodes = ((opcodes << 8) | byte) & 0xffffff;
      expected = isCode ? AFTER_OPCODE[byte] : OPCODE;
    } else {
      if (kind === OPERAND) lastOperands[opcode] = byte;
      expected = kind === ALIGNMENT ? OPERAND : byte < 0x80 ? OPCODE : OPERAND_TAIL;
    }
    return byte;
  };
}

/** For log-odds from -8 to 8, in 256ths. `Math.exp` may differ between browsers. */
function probabilitiesByLogOdds() {
  let odds = 1 / 2981;
  return new Uint16Array(4096).map(() => {
    odds *= 1.003914;
    return (CERTAIN * odds) / (1 + odds);
  });
}

/**
 * @param {number} a
 * @param {number} b
 */
function hash(a, b) {
  return Math.imul(Math.imul(a, 0x2f0b4a87) ^ b, 0x2c1b3c6d) >>> 6;
}
