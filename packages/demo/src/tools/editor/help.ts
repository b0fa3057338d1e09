import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { hoverTooltips, LSPClient, serverCompletionSource, type Transport } from '@codemirror/lsp-client';
import type { Extension } from '@codemirror/state';
import { type Content, contentSchema } from 'fusillade';
import {
  getLanguageService,
  type JSONSchema,
  type JSONWorkerContribution,
  type Position,
  TextDocument,
} from 'vscode-json-languageservice';
import { REFERENCES, SECTIONS, type Section } from '../../game/definitions.ts';
import { metaFields } from '../../game/meta.ts';

const FILE = 'file:///content.json';
const LANGUAGE = 'jsonc';
/** The protocol's code for "send the whole text after each change". */
const WHOLE_TEXT = 1;
/** The service shares the page's thread with a fight, which may be a large one. */
const PATIENCE_MILLISECONDS = 60_000;

/** Completion and hover help, from the content's JSON Schema and from the names in `running()`. */
export function schemaHelp(running: () => Content): Extension {
  const extensions = [autocompletion({ override: [complete], icons: false }), hoverTooltips()];
  const client = new LSPClient({ extensions, timeout: PATIENCE_MILLISECONDS });
  return client.connect(languageServer(running)).plugin(FILE, LANGUAGE);
}

/** A completion replaces a whole string. The editor would match against all of that, and not only what is before the cursor. */
const complete: CompletionSource = async (context) => {
  const result = await serverCompletionSource(context);
  if (!result) return null;
  const typed = context.state.sliceDoc(result.from, context.pos).replace('"', '').toLowerCase();
  const placeIn = ({ label }: { label: string }) => label.replace('"', '').toLowerCase().indexOf(typed);
  const options = result.options
    .filter((option) => placeIn(option) >= 0)
    .sort((a, b) => placeIn(a) - placeIn(b));
  return { from: result.from, to: result.to, options, filter: false };
};

/** The engine's schema, and what the sandbox reads from `meta`. */
function sandboxSchema(): JSONSchema {
  const metaSchema = (section: Section) => {
    const fields = Object.entries(metaFields(section));
    const properties = fields.map(([name, { about, choices }]) => [
      name,
      { description: about, enum: choices },
    ]);
    return { additionalProperties: { properties: { meta: { properties: Object.fromEntries(properties) } } } };
  };
  const properties = Object.fromEntries(SECTIONS.map((section) => [section, metaSchema(section)]));
  return inMarkdown({ ...contentSchema(), allOf: [{ properties }] });
}

/** The descriptions are Markdown, which the service escapes unless it is under a keyword of its own. */
const inMarkdown = (schema: JSONSchema): JSONSchema =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    typeof value?.description === 'string' ? { ...value, markdownDescription: value.description } : value,
  );

/** A schema cannot follow names, so these come from the content. */
const definedNames = (running: () => Content): JSONWorkerContribution => ({
  async collectValueCompletions(_file, _path, field, collector) {
    const section = REFERENCES.get(field);
    for (const name of section ? Object.keys(running()[section]) : []) {
      const label = JSON.stringify(name);
      collector.add({ label, insertText: label });
    }
  },
  // The service takes any promise at all for an answer, and then leaves the schema's own help out.
  getInfoContribution: () => undefined as never,
  collectPropertyCompletions: async () => {},
  collectDefaultCompletions: async () => {},
});

interface Params {
  readonly textDocument: { readonly text: string };
  readonly contentChanges: readonly { readonly text: string }[];
  readonly position: Position;
}

/** VS Code's JSON service, in this page, behind as much of the language server protocol as the editor uses. */
function languageServer(running: () => Content): Transport {
  const schema = sandboxSchema();
  const service = getLanguageService({
    // Whatever a `$schema` in the text points to, nothing is fetched.
    schemaRequestService: async () => JSON.stringify(schema),
    contributions: [definedNames(running)],
    clientCapabilities: {
      textDocument: { completion: { completionItem: { documentationFormat: ['markdown'] } } },
    },
  });
  service.configure({ schemas: [{ uri: 'file:///schema.json', fileMatch: ['*'], schema }] });
  let file = TextDocument.create(FILE, LANGUAGE, 0, '');
  function read(text: string): void {
    file = TextDocument.create(FILE, LANGUAGE, file.version + 1, text);
  }

  const methods: Record<string, ((params: Params) => unknown) | undefined> = {
    initialize: () => ({
      capabilities: {
        textDocumentSync: WHOLE_TEXT,
        hoverProvider: true,
        completionProvider: { triggerCharacters: ['"'] },
      },
    }),
    'textDocument/didOpen': ({ textDocument }) => read(textDocument.text),
    'textDocument/didChange': ({ contentChanges }) => read(contentChanges[0].text),
    'textDocument/completion': ({ position }) =>
      service.doComplete(file, position, service.parseJSONDocument(file)),
    'textDocument/hover': ({ position }) => service.doHover(file, position, service.parseJSONDocument(file)),
  };
  const listeners = new Set<(message: string) => void>();
  return {
    subscribe: (listener) => listeners.add(listener),
    unsubscribe: (listener) => listeners.delete(listener),
    async send(message) {
      const { id, method, params } = JSON.parse(message);
      const result = (await methods[method]?.(params)) ?? null;
      if (id === undefined) return;
      for (const listener of listeners) listener(JSON.stringify({ jsonrpc: '2.0', id, result }));
    },
  };
}
