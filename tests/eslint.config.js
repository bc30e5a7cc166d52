import js from '@eslint/js';
import globals from 'globals';

const page = 'server/web/**/*.js';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['tests/**/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: [page, 'tests/browser/*.js'], languageOptions: { globals: globals.browser } },
  {
    // Users' text must stay text.
    files: [page],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
];
