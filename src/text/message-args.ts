// `npm run build` writes this file from the contents of text/.
type Arg = string | number;

export interface MessageArgs {
  'language-name': undefined;
  'language-setting': undefined;
  'language-setting.system': undefined;
  'language-setting.help': undefined;
  'language-unknown': { choices: Arg; typed: Arg };
  'language-not-loaded': { cause: Arg; name: Arg };
}
