### Deepfuse in English, which stands in for any message that another language lacks.
### docs/translating.md says how to add a language.

# The name by which the menus offer this language.
language-name = English
language-setting = Language
    .system = System
    .help = The language of every menu, lesson and notice.
language-unknown = There is no language { $typed }. Choose from { $choices }.
language-not-loaded = { $name } could not be loaded: { $cause }

## Words that many screens use

## Title, settings and controls

## Start pages, pause, results and records

## Saves and replays

## Online play

## The page and the terminal

## Files and links that cannot be opened

## Descent

## Arena

## Minefield

## Heist
