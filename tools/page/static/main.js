// The entry of the static site: the served page, with the API in workers.

import './use_local_api.js';
import '../src/main.js';
import { workOffline } from './offline.js';

workOffline();
