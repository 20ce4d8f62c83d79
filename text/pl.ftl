### Deepfuse po polsku. Written by a model, and not checked by a native speaker.

language-name = Polski
language-setting = Język
    .system = Systemowy
    .help = Język wszystkich menu, lekcji i komunikatów.
language-unknown = Nie ma języka { $typed }. Do wyboru: { $choices }.
language-not-loaded = Nie udało się wczytać języka { $name }: { $cause }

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
