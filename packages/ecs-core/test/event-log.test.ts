import { expect, test } from 'vitest';
import { RECORD_HEADER } from '../src/events/event-queue.ts';
import { defineEvent } from '../src/index.ts';
import { times, world } from './world.ts';

function logged() {
  const {
    core: { log },
    tick,
  } = world();
  const heard = [];
  const note = defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    text: read.text(),
    value: read.number(),
  }));
  const { ping, pong } = log.channels({ ping: note, pong: note });
  return {
    log,
    tick,
    ping,
    pong,
    heard,
    write: (channel, value) => channel.send({ value, text: `no. ${value}` }),
    listeners: (names, react = () => {}) => ({
      listenerCount: (name) => Number(names.includes(name)),
      emit: (name, payload) => react(heard.push({ name, ...payload })),
    }),
  };
}

test('events arrive once, in order, however many there are', () => {
  const { log, ping, pong, heard, write, listeners } = logged();
  times(500, (i) => write(i % 3 ? ping : pong, i));
  times(3, () => log.deliver(listeners(['ping', 'pong'])));
  expect(heard).toMatchObject(
    times(500, (i) => ({ name: i % 3 ? 'ping' : 'pong', text: `no. ${i}`, value: i })),
  );
});

test("a command's event carries the next tick's number", () => {
  const { log, tick, ping, heard, write, listeners } = logged();
  tick(() => write(ping, 1));
  write(ping, 2);
  log.deliver(listeners(['ping']));
  expect(heard).toMatchObject([
    { tick: 1, time: 0 },
    { tick: 2, time: 0.1 },
  ]);
});

test('what nobody listens to is muted until delivery, and never decoded', () => {
  const { log, ping, heard, write, listeners } = logged();
  const { unheard } = log.channels({ unheard: { read: () => expect.unreachable(), write() {} } });
  write(unheard, 1);
  write(ping, 2);
  log.mute(listeners(['ping']));
  expect([ping.wanted, unheard.wanted]).toEqual([true, false]);
  log.deliver(listeners(['ping']));
  expect(heard).toMatchObject([{ value: 2 }]);
  expect(unheard.wanted).toBe(true);
});

test('what a listener writes waits for the next delivery', () => {
  const { log, ping, heard, write, listeners } = logged();
  write(ping, 0);
  times(3, () => log.deliver(listeners(['ping'], (count) => write(ping, count))));
  expect(heard.map(({ value }) => value)).toEqual([0, 1, 2]);
});

test('what is pending during a delivery is the rest of it, then what has been written since', () => {
  const [source, copy] = [logged(), logged()];
  times(4, (i) => source.write(source.ping, i));
  source.log.deliver(
    source.listeners(['ping'], (count) => {
      source.write(source.pong, 10 * count);
      if (count === 2) copy.log.replacePending(source.log.pending());
    }),
  );
  copy.log.deliver(copy.listeners(['ping', 'pong']));
  expect(copy.heard).toMatchObject([2, 3, 10, 20].map((value) => ({ text: `no. ${value}`, value })));
  expect(source.heard).toHaveLength(4);
});

/** Has one record stand for pings of 1 to 4, between two pongs. */
function writeRun({ log, ping, pong, write }) {
  ping.repeats = { size: RECORD_HEADER + 2, changing: [RECORD_HEADER + 1] };
  write(pong, 0);
  write(ping, 1);
  for (const value of [2, 3, 4]) log.newest.number(value);
  write(pong, 5);
}

test('a record with repeats arrives as an event for each, or is passed over whole', () => {
  const [all, some] = [logged(), logged()];
  for (const each of [all, some]) writeRun(each);
  all.log.deliver(all.listeners(['ping', 'pong']));
  some.log.deliver(some.listeners(['pong']));
  expect(all.heard).toMatchObject(
    [0, 1, 1, 1, 1, 5].map((n, value) => ({ text: `no. ${n}`, value, tick: 1 })),
  );
  expect(some.heard.map(({ value }) => value)).toEqual([0, 5]);
});

test.each([0, 1, 2, 4, 5])(
  'repeats are pending as plain records, after %d events have been heard',
  (count) => {
    const [source, copy] = [logged(), logged()];
    const save = () => copy.log.replacePending(source.log.pending());
    writeRun(source);
    if (count === 0) save();
    source.log.deliver(source.listeners(['ping', 'pong'], (heard) => heard === count && save()));
    copy.log.deliver(copy.listeners(['ping', 'pong']));
    expect(source.heard.map(({ value }) => value)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(copy.heard).toEqual(source.heard.slice(count));
  },
);

test('a record takes more repeats after it has been saved', () => {
  const { log, ping, heard, write, listeners } = logged();
  ping.repeats = { size: RECORD_HEADER + 2, changing: [RECORD_HEADER + 1] };
  write(ping, 1);
  log.pending();
  log.newest.number(2);
  log.deliver(listeners(['ping']));
  expect(heard.map(({ value }) => value)).toEqual([1, 2]);
});

test('every sort of value arrives as it was sent, and one that a record lacks as nothing', () => {
  const { log, heard, listeners } = logged();
  const everything = defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    ...read.place(),
    to: read.place(),
    isOn: read.flag(),
    who: read.optionalHandle(),
    cause: read.names(),
    item: read.optionalText(),
  }));
  const { all } = log.channels({ all: everything });
  const sent = {
    item: 'key',
    cause: ['a', 'b'],
    who: 7,
    isOn: true,
    to: { x: 4, y: 5, z: 6 },
    x: 1,
    y: 2,
    z: 3,
  };
  // A record has four numbers before its values, and a place has three.
  expect(everything.at).toEqual({ x: 4, y: 5, z: 6, to: 7, isOn: 10, who: 11, cause: 12, item: 13 });
  expect(everything.size).toBe(14);
  log.open(all, RECORD_HEADER);
  log.newest.number(9);
  all.send(sent);
  log.deliver(listeners(['all']));
  expect(heard).toEqual([
    { name: 'all', tick: 1, time: 0, x: 9, y: 0, z: 0, to: { x: 0, y: 0, z: 0 }, isOn: false, cause: [] },
    { name: 'all', tick: 1, time: 0, ...sent },
  ]);
});
