// A raw connection, for what a well-behaved HTTP client will not do.
import { once } from 'node:events';
import net from 'node:net';

export async function connect(port, options = {}) {
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true, ...options });
  socket.received = '';
  socket.setEncoding('latin1').on('data', (text) => (socket.received += text));
  socket.ended = new Promise((resolve) => socket.on('close', () => resolve(socket.received)));
  socket.on('error', (error) => (socket.failure = error));
  socket.send = (text) => new Promise((resolve) => socket.write(text, 'latin1', resolve));
  socket.waitFor = async (pattern) => {
    while (!pattern.test(socket.received)) {
      if (socket.destroyed) throw new Error(`closed after ${JSON.stringify(socket.received)}`);
      await Promise.race([once(socket, 'data'), socket.ended]);
    }
    return socket.received;
  };
  await once(socket, 'connect');
  return socket;
}

export const head = (line, ...headers) =>
  [`${line} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n');

export function posting(operation, body, ...headers) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return head(`POST /v1/${operation}`, `Content-Length: ${text.length}`, ...headers) + text;
}

// Sends everything before it reads anything, and returns all that came back.
export async function exchange(port, text) {
  const socket = (await connect(port)).pause();
  await socket.send(text);
  return socket.resume().ended;
}
