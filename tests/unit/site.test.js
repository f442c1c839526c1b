// These only read addresses: nothing is opened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isLocal, readAddress } from "../../www/page/share/site.js";

const localAmong = (hosts) => hosts.filter((host) => isLocal(new URL(`http://${host}/`)));

test("loopback, private ranges, local names and files are local", () => {
  const hosts = `localhost:8080 app.localhost laptop laptop.local LAPTOP.LOCAL. nas.home.arpa
    127.0.0.1 127.1 0.0.0.0 10.1.2.3 172.16.0.1 172.31.9.9 192.168.1.5 169.254.7.7 100.64.0.1
    [::1] [fd12::1] [fe80::1] [::ffff:192.168.1.5]`.split(/\s+/);
  assert.deepEqual(localAmong(hosts), hosts);
  assert.ok(isLocal(new URL("file:///offline.html")));
});

test("their neighbours are not", () => {
  const hosts = `example.org local.example.org 10.example.org 172.15.0.1 172.32.0.1 192.0.2.1
    100.128.0.1 [2001:db8::1] [::ffff:192.0.2.1]`.split(/\s+/);
  assert.deepEqual(localAmong(hosts), []);
});

test("an address is read as people type it", () => {
  const readings = {
    " example.org/undoku/#step=3 ": "https://example.org/undoku/",
    "example.org:8443": "https://example.org:8443/",
    "HTTP://Example.org/a b?x=1": "http://example.org/a%20b?x=1",
    "例子.example": "https://xn--fsqu00a.example/",
    "https://me:secret@example.org/": "hasPassword",
  };
  for (const [text, reading] of Object.entries(readings))
    assert.equal(String(readAddress(text)), reading);
  for (const text of [
    "undoku",
    "two words",
    "https://",
    "/a.html",
    "./a",
    "javascript:alert(1)",
    "file:///a",
    "C:\\a.html",
  ]) {
    assert.equal(readAddress(text), "notAnAddress", text);
  }
});
