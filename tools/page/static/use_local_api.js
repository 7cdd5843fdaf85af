// A module of its own, so that it runs before the first view asks anything.

import { transport } from '../src/api.js';
import { answer } from './local_api.js';

transport.fetch = async (path, { method = 'GET', body }) => {
  const reply = await answer({ method, path: `/${path}`, body: String(body ?? '') });
  return new Response(reply.body, { status: reply.status });
};
