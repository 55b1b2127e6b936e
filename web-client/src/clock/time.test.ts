import { expect, test } from 'vitest';
import { countdown, DAY, HOUR, hourIn, instant, lengthOf, MINUTE, urgencyOf } from './time';

test('a countdown reads 0:00 only when the time is up', () => {
  const faces = [HOUR, 5 * MINUTE, 59_001, 1, 0, -4000].map((left) => countdown(left, 'en'));
  expect(faces).toEqual(['60:00', '5:00', '1:00', '0:01', '0:00', '0:00']);
});

test('a long time is told in its two largest units, and never as more than it is', () => {
  expect(lengthOf(2 * DAY - 1, 'en')).toBe('1 day 23 hours');
  expect(lengthOf(DAY + 5 * MINUTE, 'en')).toBe('1 day');
  expect(lengthOf(90 * MINUTE, 'ru')).toBe('1 час 30 минут');
  expect(lengthOf(0, 'en')).toBe('0 seconds');
  expect(countdown(3 * HOUR + 59_000, 'en')).toBe('3 hr');
});

test('a daily deadline keeps its instant across a change of clocks', () => {
  const saturday = Date.UTC(2027, 2, 27, 18);
  const at = (zone: string) => [0, DAY].map((later) => instant(saturday + later, 'ru', zone));
  expect(at('Europe/Berlin').join()).toMatch(/27 мар.*19:00 GMT\+1.*28 мар.*20:00 GMT\+2/);
  expect(at('Europe/Moscow').join()).toMatch(/27 мар.*21:00 GMT\+3.*28 мар.*21:00 GMT\+3/);
});

test('warnings come in proportion to the time allowed', () => {
  const left = [4 * MINUTE, 3 * MINUTE, MINUTE];
  expect(left.map((it) => urgencyOf(it, 12 * MINUTE))).toEqual(['calm', 'near', 'last']);
  expect(urgencyOf(5 * HOUR, DAY)).toBe('near');
});

test('a daily hour is told in another zone, in summer and in winter', () => {
  const london = { hour: 19, minute: 30, zone: 'Europe/London' };
  const [winter, summer] = [Date.UTC(2027, 0, 1), Date.UTC(2027, 6, 1)];
  expect(hourIn(london, 'Asia/Kolkata', winter, 'ru')).toBe('01:00');
  expect(hourIn(london, 'Asia/Kolkata', summer, 'ru')).toBe('00:00');
  expect(hourIn(london, 'America/St_Johns', winter, 'ru')).toBe('16:00');
  expect(hourIn({ ...london, zone: 'Mars/Olympus' }, 'UTC', winter, 'ru')).toBe('19:30');
});
