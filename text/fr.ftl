### Deepfuse en français. Written by a model, and not checked by a native speaker.

language-name = Français
language-setting = Langue
    .system = Système
    .help = La langue des menus, des leçons et des messages.
language-unknown = La langue { $typed } n’existe pas. Choix possibles : { $choices }.
language-not-loaded = Impossible de charger la langue { $name } : { $cause }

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
