<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/paravent/Paravent/built-in">
    <file>bestiary/animals.json</file>
    <file>bestiary/armoury.json</file>
    <file>bestiary/dragons.json</file>
    <file>bestiary/humanoids.json</file>
    <file>bestiary/humans.json</file>
    <file>bestiary/monsters.json</file>
    <file>bestiary/undead.json</file>
    <file>items/items.json</file>
    <file>rules/conditions.json</file>
    <file>rules/criticals.json</file>
    <file>rules/fumbles.json</file>
    <file>rules/monster-powers.json</file>
    <file>rules/peoples.json</file>
    <file>rules/power-conditions.json</file>
    <file>rules/priest-spells.json</file>
    <file>rules/wandering.json</file>
    <file>rules/wizard-spells.json</file>
    <file>translations.json</file>
  </gresource>
</gresources>
