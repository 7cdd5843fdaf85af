import js from '@eslint/js';
import globals from 'globals';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

// `npm run lint` runs from the top of the project, so that it reaches the browser tests.
export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP.map((property) => ({
          property,
          message: "Users' text must stay text: use h() of dom.js.",
        })),
      ],
    },
  },
  { files: ['tests/browser/**', 'tools/page/assemble.js'], languageOptions: { globals: globals.node } },
];
