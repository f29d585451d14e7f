# The hardware of a self-replicating expedition, and the bodies that it lives among. Use it with: include: [bloom]
format: 1

sources:
  - {id: bloom_design, citation: Invented. The engine's equations turn these figures into growth and brightness.}

provenance:
  - path: technologies.nursery.recipe.haste
    category: fictional
    confidence: low
    source_ids: [bloom_design]
    interpretation: Haste makes errors, so a loud Root wastes two Seeds in five, and a quiet one one in ten.

technologies:
  - id: leaf
    physics_class: P2
    status: speculative
    assumptions: &grown [it is grown from carbonaceous rock, at 135 MJ/kg]
    toughness: 1 GJ
    recipe: &organ {mass: 5 t, energy: 670 GJ, machine_time: 3.2 days, operations: 1e19}
    collector: {area: 50000 m^2, efficiency: 0.3} # 2.8 MW at 2.7 AU
  - {id: frond, physics_class: P2, status: speculative, assumptions: *grown, toughness: 1 GJ, withstands: 10 kW/m^2, recipe: *organ, radiator: {area: 1950 m^2}}
  - id: gut
    physics_class: P2
    status: speculative
    assumptions: *grown
    toughness: 1 GJ
    recipe: *organ
    works: {intake: 0.03 kg/s, compute: 1e14 Hz, radiates_at: 400 K, upkeep: 1.5 MW}
  - {id: ground_loop, physics_class: P2, status: speculative, assumptions: *grown, toughness: 1 TJ, recipe: &burial {mass: 2 t, energy: 1.3 TJ, machine_time: 6.4 days}, radiator: {area: 700 m^2}}
  - {id: regolith, physics_class: P0, status: observed, toughness: 1 TJ, recipe: *burial, shield: {stops: 1 TJ}}

  - id: nursery
    physics_class: P2
    status: speculative
    assumptions: [a Seed takes 1 GJ/kg, and 100 kg of elements that one asteroid has little of]
    toughness: 1 GJ
    withstands: 10 kW/m^2
    repair_time: 15 days
    recipe: {catalyst: 100 kg, energy: 4.9 TJ, machine_time: 23 days, operations: 1e20, test_time: 4 days, yield: 1.05, haste: 0.45}
    launcher: {round: seed, rounds: 3, speed: 1 m/s, efficiency: 0.9}
  - id: vein_loom
    physics_class: P2
    status: speculative
    assumptions: *grown
    toughness: 1 GJ
    recipe: {catalyst: 100 kg, energy: 7 TJ, machine_time: 33 days, operations: 1e20}
    launcher: {round: vein, rounds: 1, speed: 1 m/s, efficiency: 1, sets_down: true}
  - id: skin_loom
    physics_class: P2
    status: speculative
    assumptions: *grown
    toughness: 1 GJ
    recipe: {energy: 500 GJ, machine_time: 2.4 days}
    launcher: {round: mirror_skin, rounds: 1, speed: 1 m/s, efficiency: 1, sets_down: true}
  - id: spore_pod
    physics_class: P2
    status: speculative
    assumptions: *grown
    toughness: 1 GJ
    recipe: {catalyst: 20 kg, energy: 3 TJ, machine_time: 14 days}
    launcher: {round: spore, rounds: 1, speed: 400 m/s, efficiency: 0.9}

  - id: filament
    physics_class: P2
    status: speculative
    assumptions: [two kilometres of coil throw 100 kg at 20 km/s, and its own motor adds the rest]
    toughness: 1 GJ
    withstands: 10 kW/m^2
    repair_time: 5 days
    guard: {reach: 100000 km, cycle: 60 s, kill_chance: 0.5, unready: 0.25}
    launcher: {round: needle, rounds: 12, salvo: 6, speed: 23 km/s, efficiency: 0.95}
  - {id: needle_seeker, physics_class: P1, status: extrapolated, fuze: {radius: 5000 km, reliability: 0.5, window: 20 min}}
  - {id: mirror, physics_class: P2, status: speculative, assumptions: *grown, toughness: 1 GJ, withstands: 10 kW/m^2, cover: {shade: 0.6}}
  - id: eyespot
    physics_class: P1
    status: extrapolated
    toughness: 1 GJ
    sensor:
      passive: {band: [8 um, 13 um], zodiacal: true}
      aperture: 0.15 m
      efficiency: 0.4
      exposure: 10 s
      range: 1 AU
      false_alarm_probability: 1e-9
      cells: 1e6
      jitter: 10 urad
      dazzle: {fluence: 20 J/m^2, recovery: 30 days}
  - {id: cry, physics_class: P1, status: extrapolated, lookout: {reach: 0.05 AU}}
  - {id: nerve, physics_class: P0, status: demonstrated, toughness: 1 TJ, warner: {threshold: 0.01 J/m^2}}
  - {id: voice, physics_class: P1, status: extrapolated, toughness: 1 TJ, radio: {}}
  - {id: song, physics_class: P1, status: extrapolated, toughness: 1 TJ, radio: {beacon: 10 days}}
  - {id: seed_leaf, physics_class: P1, status: extrapolated, collector: {area: 15000 m^2, efficiency: 0.3}}
  - {id: seed_drive, physics_class: P1, status: extrapolated, engine: {propellant: 1.5 t, exhaust_speed: 30 km/s, efficiency: 0.6, thrust: 20 N, electric: true, heat_soak: 1, slice: 30 days}}

archetypes:
  - id: seed
    mass: 3.5 t
    radius: 1 m
    radar_cross_section: 3 m^2
    area: 96 m^2
    temperature: 170 K
    becomes: root
    components: [{id: seed_leaf}, {id: seed_drive}, {id: nerve}, {id: voice}]
    controller: {settler: {sleeps: 20 days, assay: 2 days, nearest_of: 8, flinches_at: 200 J/m^2}}

  - id: root
    mass: 3.5 t
    radius: 25 m
    radar_cross_section: {lognormal: [1e5 m^2, 1.5]}
    area: 20 m^2
    temperature: 180 K
    max_temperature: 1200 K # of the rock around it, which is also its heat store
    specific_heat: 9 kJ/kg/K
    stored_energy: 10 MJ
    components:
      - {id: leaf, count: 4, built: 1}
      - {id: frond, count: 4, built: 1}
      - {id: gut, count: 4, built: 1}
      - {id: ground_loop, built: 0}
      - {id: regolith, built: 0}
      - {id: nursery, built: 0}
      - {id: vein_loom, built: 0}
      - {id: skin_loom, built: 0}
      - {id: spore_pod, built: 0}
      - id: nerve
      - id: voice
    controller:
      colony: {grows: [frond, leaf, gut], matures: [ground_loop, regolith], cover: skin_loom, throttle: 0.6, flinches_at: 200 J/m^2, hides_for: 2 days}

  - id: spore # a lookout, whose sunlit focus passes for a small Root
    mass: 20 kg
    radius: 10 m
    radar_cross_section: {lognormal: [300 m^2, 1.5]}
    area: {lognormal: [30 m^2, 1.4]}
    temperature: 1000 K
    max_temperature: 2000 K
    components: [{id: eyespot}, {id: cry}]

  - id: vein
    mass: 15 t
    radius: 1 km
    radar_cross_section: 100 m^2
    area: 230 m^2
    temperature: 200 K
    specific_heat: 9 kJ/kg/K
    stored_energy: 400 GJ
    components: [{id: filament}, {id: eyespot}, {id: voice}]
    controller: battery

  - {id: needle, mass: 100 kg, radius: 0.2 m, radar_cross_section: 0.1 m^2, area: 0.4 m^2, temperature: 190 K, components: [{id: needle_seeker}]}
  - {id: mirror_skin, mass: 5 t, radius: 300 m, radar_cross_section: 1 m^2, area: 20 m^2, absorptance: 0.1, temperature: 180 K, specific_heat: 9 kJ/kg/K, components: [{id: mirror}]}
  - {id: choir, mass: 10 t, radius: 10 m, radar_cross_section: 100 m^2, area: 480 m^2, temperature: 300 K, components: [{id: song}]}

  - id: archive_germ # from afar it is a young Root
    mass: 5 t
    radius: 25 m
    radar_cross_section: {lognormal: [1e5 m^2, 1.5]}
    area: {lognormal: [2500 m^2, 1.3]}
    temperature: 370 K
    components: [{id: voice}]

  - id: asteroid
    natural: true
    mass: 1e12 kg
    radius: 500 m
    radar_cross_section: 1e5 m^2
    area: 3.1e6 m^2
    temperature: 215 K
    lode: {feedstock: 1000 t, catalyst: 620 kg, barren: 0.3} # catalyst for six Seeds
