/**
 * Makes a small zip of the few files that matter. A map is mostly pictures, and may run to hundreds of megabytes.
 * Nothing is unpacked or judged here: the server does that.
 */

/** @typedef {{stored: Blob, record: Uint8Array<ArrayBuffer>}} Member Its header and data, and its record in the index. */

const HEADER = { mark: 0x04034b50, size: 30 };
const RECORD = { mark: 0x02014b50, size: 46 };
const END = { mark: 0x06054b50, size: 22 };
const LONGEST_COMMENT = 0xffff;
const MOST_MEMBERS = 0xffff;
const LONGEST_INDEX = 20_000_000;
const [VERSION, UTF8, DEFLATED] = [20, 0x800, 8];
const GZIP = { header: 10, trailer: 8 };

/** @param {Blob} blob */
const bytesOf = async (blob) => new DataView(await blob.arrayBuffer());

/**
 * A zip with only its wanted members. Any other file, and a zip that is not plain and whole, comes back as it is.
 * @param {File} file
 * @param {RegExp} wanted
 */
export async function thinned(file, wanted) {
  try {
    return joined(await membersOf(file, wanted));
  } catch (error) {
    if (error instanceof RangeError) return file;
    throw error;
  }
}

/**
 * @param {File} file
 * @param {RegExp} wanted
 */
async function membersOf(file, wanted) {
  const tail = await bytesOf(file.slice(-END.size - LONGEST_COMMENT));
  let end = tail.byteLength - END.size;
  while (tail.getUint32(end, true) !== END.mark) end--;
  const [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (size > LONGEST_INDEX) throw new RangeError();
  const index = await bytesOf(file.slice(start, start + size));
  const members = [];
  for (let at = 0, next; at < size; at = next) {
    if (index.getUint32(at, true) !== RECORD.mark) throw new RangeError();
    const [name, extra, comment] = [28, 30, 32].map((field) => index.getUint16(at + field, true));
    next = at + RECORD.size + name + extra + comment;
    const record = new Uint8Array(index.buffer.slice(at, next));
    if (!wanted.test(new TextDecoder().decode(record.subarray(RECORD.size, RECORD.size + name)))) continue;
    const [length, offset] = [20, 42].map((field) => index.getUint32(at + field, true));
    const header = await bytesOf(file.slice(offset, offset + HEADER.size));
    const whole = HEADER.size + header.getUint16(26, true) + header.getUint16(28, true) + length;
    if (offset + whole > start) throw new RangeError();
    members.push({ stored: file.slice(offset, offset + whole), record });
  }
  return members;
}

/**
 * A folder's files as a zip. It stops as soon as that has passed `most` bytes.
 * @param {File[]} files
 * @param {number} most
 */
export async function packed(files, most) {
  const members = [];
  for (const file of files.slice(0, MOST_MEMBERS)) {
    const member = await memberOf(file);
    members.push(member);
    if ((most -= member.stored.size) < 0) break;
  }
  return joined(members);
}

/**
 * Gzip wraps the same data as zip does, and ends with the same checksum.
 * @param {File} file
 * @returns {Promise<Member>}
 */
async function memberOf(file) {
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const data = gzip.slice(GZIP.header, -GZIP.trailer);
  const checksum = (await bytesOf(gzip.slice(-GZIP.trailer))).getUint32(0, true);
  const name = new TextEncoder().encode(file.webkitRelativePath);
  const common = [...shorts(VERSION, UTF8, DEFLATED, 0, 0), ...longs(checksum, data.size, file.size)];
  const lengths = shorts(name.length, 0);
  const record = [...longs(RECORD.mark), ...shorts(VERSION), ...common, ...lengths, ...shorts(0, 0, 0), ...longs(0, 0)];
  return {
    stored: new Blob([Uint8Array.from([...longs(HEADER.mark), ...common, ...lengths]), name, data]),
    record: Uint8Array.from([...record, ...name]),
  };
}

/** @param {Member[]} members */
function joined(members) {
  let offset = 0;
  for (const { stored, record } of members) {
    record.set(longs(offset), 42);
    offset += stored.size;
  }
  const index = new Blob(members.map(({ record }) => record));
  const end = [...longs(END.mark), ...shorts(0, 0, members.length, members.length), ...longs(index.size, offset), 0, 0];
  return new Blob([...members.map(({ stored }) => stored), index, Uint8Array.from(end)]);
}

/** @param {number[]} numbers */
const shorts = (...numbers) => numbers.flatMap((number) => [number & 0xff, (number >>> 8) & 0xff]);

/** @param {number[]} numbers */
const longs = (...numbers) => numbers.flatMap((number) => shorts(number, number >>> 16));
