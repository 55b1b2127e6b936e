/** Holds all that the browser tests send and hear to the server's own OpenAPI document. */
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Player } from './player';

interface Document {
  paths: Record<string, Record<string, unknown>>;
}

const JSON_SCHEMA = 'content/application~1json/schema';
const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
let document: Document;

export async function fetchDocument(address: string) {
  if (document) return;
  document = await (await fetch(new URL('api/openapi.json', address))).json();
  ajv.addSchema(document, 'api');
}

function faults(pointer: string, value: unknown): string[] {
  const validate = ajv.getSchema(`api#/${encodeURI(pointer)}`);
  if (validate?.(value)) return [];
  const why = validate ? ajv.errorsText(validate.errors?.slice(-3)) : 'it is not described';
  return [`${pointer}: ${why}: ${JSON.stringify(value).slice(0, 300)}`];
}

function replyFaults({ method, path, status, body }: Player['replies'][number]): string[] {
  if (status >= 400) return faults(`components/responses/Refused/${JSON_SCHEMA}`, body);
  const fits = (it: string) => new RegExp(`${it.replace(/\{\w+\}/g, '[^/]+')}$`).test(path);
  const route = Object.keys(document.paths).find((it) => fits(it) && document.paths[it]?.[method]);
  const operation = `paths/${route?.replaceAll('/', '~1')}/${method}`;
  return faults(`${operation}/responses/${status}/${JSON_SCHEMA}`, body);
}

/** What he sent or heard that the document does not allow. */
export function undocumented({ sent, heard, replies }: Player): string[] {
  const isToSpectator = (message: unknown) => faults('x-socket/spectator', message).length === 0;
  const watches = sent.some(({ type }) => type === 'watch');
  // What the server itself could not read, such as a link that was cut short, need not fit.
  const unread = heard.filter((it) => it.type === 'refused' && it.refusal.code === 'malformed');
  return [
    ...sent.flatMap((message) => faults('x-socket/client', message)).slice(unread.length),
    ...heard.flatMap((it) => (watches && isToSpectator(it) ? [] : faults('x-socket/server', it))),
    ...replies.flatMap(replyFaults),
  ];
}
