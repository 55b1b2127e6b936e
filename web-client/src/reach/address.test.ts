import { expect, test } from 'vitest';
import type { Reach } from '../generated';
import { baseFor, rangeOf } from './address';

test.each([
  ['machine', 'localhost a.localhost 127.0.0.1 127.9.9.9 0.0.0.0 [::1] [::ffff:127.0.0.1]'],
  ['network', '10.0.0.1 192.168.1.5 172.16.0.1 172.31.9.9 100.64.0.1 [fd00::1] laptop mac.local.'],
  ['world', '172.32.0.1 100.128.0.1 192.0.2.1 [2001:db8::1] club.example 127.0.0.1.example'],
])('the addresses whose range is the %s', (range, hosts) => {
  for (const host of hosts.split(' ')) expect(rangeOf(`http://${host}:8080/`), host).toBe(range);
});

test('a link takes the public address, or a network that is listened on, or the page’s own', () => {
  const [here, home, vpn] = ['http://localhost/', 'http://192.168.1.5/', 'http://10.8.0.2/'];
  const reach = (listening: boolean, public_url: string | null = null): Reach => {
    const networks = [home, vpn].map((url) => ({ url, listening }));
    return { public_url, networks, is_host: false, forwarding: null };
  };
  expect(baseFor(here, reach(true, 'https://club.example/'))).toBe('https://club.example/');
  expect(baseFor(here, reach(true))).toBe(home);
  expect(baseFor(here, reach(true), vpn)).toBe(vpn);
  expect(baseFor(here, reach(false), vpn)).toBe(here);
  expect(baseFor('https://club.example/war/index.html?a#/b', reach(true))).toBe(
    'https://club.example/war/',
  );
});
