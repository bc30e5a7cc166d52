import { readFileSync } from 'node:fs';
import { root } from './program.js';

// The contents of a page's fenced blocks in one language.
export function codeBlocks(page, language) {
  const pattern = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms');
  return [...readFileSync(`${root}/${page}`, 'utf8').matchAll(pattern)].map((match) => match[1]);
}

// A console block is commands after "$ ", each followed by what it prints. A command goes on while
// a line ends in \ or |, or until its here-document ends.
export function consoleExamples(page) {
  const command = /^\$ ((?:.*[\\|]\n)*(?:.*<<'EOF'.*\n(?:.*\n)*?EOF\n|.*\n))((?:(?!\$ ).*\n)*)/gm;
  return codeBlocks(page, 'console').flatMap((block) =>
    [...block.matchAll(command)].map(([, script, output]) => ({ script, output })),
  );
}
