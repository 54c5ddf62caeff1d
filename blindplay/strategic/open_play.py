"""Open play: the edition's own rules, with everything on the table."""

from blindplay.engine.packs import Pack, Setting

FOG = Setting("fog", "Fog of war", {"on": "Played blind, with spies", "off": "Open play: both teams see everything"})

PACK = Pack("open", settings=[FOG], when={FOG.name: "off"})
