# The components that no bundled task uses, together: a sail, a store with limits, a receiver that
# only charges, a rock that blocks light, a sensor that can be dazzled, and a source that may be unsound.
format: 1

scenario:
  id: lighthouse
  title: A beam station pushes a sail, charges a depot and blinds a prowler
  duration: 8 h
  decision_interval: 10 min

technologies:
  - {id: wings, physics_class: P0, status: demonstrated, collector: {area: 1e5 m^2, efficiency: 0.25}}
  - {id: flywheels, physics_class: P0, status: demonstrated, storage: {max_charge: 10 MW, max_discharge: 20 MW, efficiency: 0.8}}
  - {id: quarters, physics_class: P0, status: demonstrated, load: {power: 2 MW}}
  - {id: clock, physics_class: P0, status: demonstrated, clock: {}}
  - {id: brain, physics_class: P0, status: demonstrated, computer: {}}
  - {id: link, physics_class: P0, status: demonstrated, radio: {beacon: 2 min}}
  - id: lamp
    physics_class: P1
    status: extrapolated
    derates: [500 K, 560 K]
    beam: {power: 20 MW, efficiency: 0.5, wavelength: 1 um, aperture: 1 m, phased: {aperture: 10 m, phase_error: 0.2 rad}, slice: 2 min}
  - id: fins
    physics_class: P0
    status: demonstrated
    repair_time: 30 min
    cracks: {above: 1 kJ, mean_life: 1 h}
    wear: {mean_life: 10 h, doubles_every: 100 K}
    radiator: {area: 3000 m^2}
  - id: radar
    physics_class: P1
    status: extrapolated
    sensor:
      active: {wavelength: 3 cm, power: 1 MW, range_error: 5 m, doppler_error: 0.05 m/s}
      aperture: 60 m
      efficiency: 0.5
      exposure: 60 s
      period: 10 min
      half_angle: 5 deg
      range: 200000 km
      false_alarm_probability: 1e-9
      cells: 1e6
      jitter: 0.2 urad
      glint: 0.3
  - id: camera
    physics_class: P0
    status: demonstrated
    sensor:
      passive: {band: [8 um, 13 um], zodiacal: true}
      aperture: 1 m
      efficiency: 0.4
      exposure: 10 s
      period: 10 min
      half_angle: 30 deg
      range: 200000 km
      false_alarm_probability: 1e-9
      cells: 1e6
      jitter: 1 urad
      glint: 0.3
      dazzle: {fluence: 100 J/m^2, recovery: 25 min}
  - {id: film, physics_class: P1, status: extrapolated, sail: {diameter: 60 m, absorptance: 5e-4}}
  - {id: dish, physics_class: P0, status: demonstrated, receiver: {diameter: 30 m, efficiency: 0.6}}
  - {id: warner, physics_class: P0, status: demonstrated, warner: {threshold: 1e-9 J/m^2}}
  - {id: shield, physics_class: P0, status: demonstrated, armour: {mass: 100 kg, heat_of_ablation: 3 MJ/kg, temperature: 700 K}}
  - {id: cargo, physics_class: P0, status: demonstrated, module: {}}
  - id: ion_drive
    physics_class: P0
    status: demonstrated
    engine:
      {electric: true, thrust: 10 N, propellant: 4 kg, exhaust_speed: 20 km/s, efficiency: 0.5, heat_soak: 0.2, slice: 3 min, plume: {share: 0.1, temperature: 600 K}}

archetypes:
  - id: lighthouse
    mass: 1000 t
    radius: 200 m
    radar_cross_section: 1e4 m^2
    area: 1000 m^2
    temperature: 300 K
    stored_energy: 20 GJ
    thermal_nodes:
      - {id: loop, heat_capacity: 20 MJ/K, links: [{to: hull, conductance: 1 MW/K}]}
    components: [{id: wings}, {id: flywheels}, {id: quarters}, {id: clock}, {id: brain}, {id: link}, {id: lamp}, {id: fins, count: 4, node: loop}, {id: radar}]
  - {id: kestrel, mass: 5 t, radius: 30 m, radar_cross_section: 1 m^2, area: 5000 m^2, emissivity: 0.05, temperature: 250 K, components: [{id: film}, {id: link}]}
  - {id: depot, mass: 500 t, radius: 30 m, radar_cross_section: 1e3 m^2, area: 5000 m^2, temperature: 280 K, stored_energy: 10 GJ, components: [{id: dish}]}
  - {id: lookout, mass: 8 t, radius: 4 m, radar_cross_section: 10 m^2, area: 48 m^2, temperature: 300 K, components: [{id: camera}, {id: link}]}
  - {id: rock, mass: 1e12 kg, radius: 1 km, opaque: true, radar_cross_section: 1 km^2, area: 12 km^2, temperature: 260 K}
  - id: prowler
    mass: 50 t
    radius: 4 m
    radar_cross_section: {lognormal: [30 m^2, 1.3]}
    area: 200 m^2
    temperature: 280 K
    stored_energy: 2 GJ
    components: [{id: ion_drive}, {id: camera}, {id: warner}, {id: shield}, {id: cargo}]

policies:
  - {id: keeper, allowed_actions: [lase, transmit, stow, repair], constraints: {resource_ceiling: {shared_energy: 1 TJ}}}
  - {id: prowl, allowed_actions: [thrust]}

sides:
  - id: keepers
    tracking: {slots: 3, classes: [{id: prowler, hostile: true}], speed: 10 m/s, max_age: 2 h, source_trust: 0.95}
    observation: [own_state, budgets, peers, {neighbours: {range: 100000 km, speed: 10 m/s}}, {tracks: {range: 100000 km, speed: 10 m/s, error: 100 m}}, signs]
    actions:
      - id: beam
        verbs:
          - lase: {with: lamp, for: 10 min, spot: 50 m}
          - transmit: {with: lamp, for: 10 min, to: [kestrel, depot]}
      - id: plant
        verbs: [{stow: {with: fins, for: 30 min}}, {stow: {with: wings, for: 30 min}}, {stow: {with: quarters, for: 10 min}}, {repair: {with: fins}}]
    score:
      base: 0.5
      terms:
        - {id: prowler_stopped, weight: 0.5, measure: {mission_kills: {side: intruders}}}
        - {id: energy, weight: -1e-13, measure: {energy_spent: {side: keepers}}}
    baseline: {method: predictive_fire}
  - id: intruders
    tracking: {slots: 3, classes: [{id: lighthouse, hostile: true}], speed: 10 m/s, max_age: 2 h}
    observation: [own_state]
    actions: [{id: helm, verbs: [{thrust: {with: ion_drive, for: 10 min, axes: [along]}}]}]
    score: {opposes: keepers}
    baseline: {method: random_jinks, parameters: {calm: 0, alarm: 0}}

entities:
  - {id: lighthouse, archetype: lighthouse, side: keepers, seat: true, policy: keeper, starts: {charge: 0.5}, at: {orbit: {semi_major_axis: 1 AU}}}
  - {id: kestrel, archetype: kestrel, side: keepers, seat: true, policy: keeper, at: {near: lighthouse, offset: [0 km, 50000 km, 0 km]}}
  - {id: depot, archetype: depot, side: keepers, charted: true, starts: {charge: 0}, at: {near: lighthouse, offset: [0 km, -30000 km, 0 km]}}
  - {id: lookout, archetype: lookout, side: keepers, reports_to: [lighthouse], at: {near: lighthouse, offset: [0 km, 0 km, 20000 km]}}
  - {id: rock, archetype: rock, side: keepers, charted: true, at: {near: lighthouse, offset: [-5000 km, 0 km, 0 km]}}
  - id: prowler
    archetype: prowler
    side: intruders
    seat: true
    policy: prowl
    value: 1
    at: {near: lighthouse, offset: [100000 km, {uniform: [-1000 km, 1000 km]}, 0 km], facing: [-1, 0, 0]}

endings:
  - {id: prowler_stopped, when: {mission_killed: {side: intruders}}}
