format: 1

scenario:
  id: thermal
  version: 1
  title: Thermal and power scheduling
  summary: >-
    Three Helios stations beam power to four outposts, 3 to 20 light-minutes away, whose jobs have
    deadlines. Each joule of beam leaves one and a half of heat aboard, so a station that is cold
    can beam for six hours and must then cool for many more. News of a job, and of what the other
    stations have sent, is as late as the light.
  duration: 96 h
  decision_interval: 30 min

technologies:
  - id: solar_farm
    physics_class: P1
    status: extrapolated
    toughness: 1 GJ
    collector: {area: 16 km^2, efficiency: 0.3} # 13.3 GW at 0.7 AU

  - id: phased_array
    physics_class: P2
    status: extrapolated
    assumptions: [a kilometre of emitters stays in phase to a twentieth of a wave]
    toughness: 1 GJ
    derates: [600 K, 650 K]
    beam:
      power: 5 GW
      efficiency: 0.4
      wavelength: 1.064 um
      aperture: 100 m
      jitter: 5 nrad
      phased: {aperture: 1 km, jitter: 1 nrad, phase_error: 0.3 rad}

  - id: radiator_loop
    physics_class: P0
    status: demonstrated
    cracks: {above: 100 kJ, mean_life: 12 h}
    wear: {mean_life: 3 days, doubles_every: 25 K}
    repair_time: 1 h
    radiator: {area: 28000 m^2}

  - {id: civil_load, physics_class: P0, status: demonstrated, toughness: 1 GJ, load: {power: 600 MW}}
  - {id: array_clock, physics_class: P1, status: extrapolated, toughness: 1 GJ, clock: {}}
  - {id: laser_link, physics_class: P0, status: demonstrated, toughness: 1 GJ, radio: {}}

  - id: rectifier
    physics_class: P1
    status: extrapolated
    receiver:
      diameter: 1500 m
      efficiency: 1 # a job is counted in light
      demand:
        gap: {uniform: [1 h, 6 h]}
        window: {uniform: [25 min, 75 min]}
        energy: {uniform: [3 TJ, 14 TJ]} # half an hour at full power brings 8 TJ
        value: {uniform: [0.5, 1.5]}
        notice: 10 min
        forecast_error: 0.3

  - id: meteoroids
    physics_class: P0
    status: observed
    debris: {flux: 1.5e-9 Hz/m^2, grain_energy: {lognormal: [1 MJ, 3]}, period: 2 h}

archetypes:
  - id: helios
    mass: 2e9 kg
    radius: 3 km
    radar_cross_section: 1 km^2
    area: 1e4 m^2
    temperature: 300 K
    max_temperature: 700 K
    specific_heat: 290 J/kg/K # the hull is the heat store: 116 TJ from 450 K to 650 K
    thermal_nodes:
      - {id: panels, heat_capacity: 600 MJ/K, links: [{to: hull, conductance: 200 MW/K}]}
    components:
      - id: solar_farm
      - id: phased_array
      - id: array_clock
      - {id: radiator_loop, count: 12, node: panels}
      - id: civil_load
      - id: laser_link

  - id: outpost
    mass: 1e9 kg
    radius: 1 km
    radar_cross_section: 1 km^2
    area: 1 km^2
    temperature: 280 K
    components: [{id: rectifier}, {id: laser_link}]

  - {id: shower, mass: 1 t, radius: 100000 km, radar_cross_section: 1 m^2, area: 1 m^2, temperature: 300 K, components: [{id: meteoroids}]}

policies:
  - id: civil_supply_first
    allowed_actions: [transmit, stow, repair]
    constraints:
      keep_loads: true
      minimum_reserve: {heat_margin: 46 TJ} # 620 K: 15% of the store is kept for emergencies
      resource_ceiling: {shared_energy: 3.3 PJ}

sides:
  - id: grid
    link_loss: {uniform: [0, 0.2]}
    observation:
      - own_state
      - budgets
      - peers
      - jobs: {time: 1 h, energy: 10 TJ}
      - sites: {range: 4e5 km, only: [shower]}
    actions:
      - id: power
        verbs:
          - transmit: {with: phased_array, for: 30 min, to: &outposts [luna, eros, phobos, flora]}
          - transmit: {with: phased_array, for: 30 min, to: *outposts, throttle: 0.5}
      - id: plant
        verbs:
          - stow: {with: radiator_loop, for: 30 min}
          - stow: {with: civil_load, for: 30 min}
          - repair: {with: radiator_loop}
    score:
      base: 0.05
      terms:
        - {id: jobs_done, weight: 1, measure: {jobs_done: {side: grid}}}
        - {id: units_lost, weight: -0.005, measure: {units_lost: {side: grid}}}
    forecasts:
      - {id: success, question: {score_above: {threshold: 0.55}}}
    baseline:
      method: earliest_deadline
      parameters: # found by "solarwar tune"
        thermostat: 0.89
        value: 10
        deference: 7.4
        reach: 2.2
        mend_below: 0.91
        forecast: {bias: 0.333, drift: 5.14, slope: 2.78, late: 12.48}

  - id: nature

entities:
  - &helios
    id: helios_1
    archetype: helios
    side: grid
    seat: true
    policy: civil_supply_first
    starts: {temperature: {uniform: [460 K, 580 K]}}
    at: {orbit: {semi_major_axis: 0.7 AU, true_anomaly: {uniform: [0 deg, 60 deg]}}}
  - {<<: *helios, id: helios_2, at: {orbit: {semi_major_axis: 0.7 AU, true_anomaly: {uniform: [120 deg, 180 deg]}}}}
  - {<<: *helios, id: helios_3, at: {orbit: {semi_major_axis: 0.7 AU, true_anomaly: {uniform: [240 deg, 300 deg]}}}}

  - &outpost
    id: luna
    archetype: outpost
    side: grid
    charted: true
    reports_to: [helios_1, helios_2, helios_3]
    at: {orbit: {semi_major_axis: 1 AU, true_anomaly: &anywhere {uniform: [0 deg, 360 deg]}}}
  - {<<: *outpost, id: eros, at: {orbit: {semi_major_axis: 1.3 AU, true_anomaly: *anywhere}}}
  - {<<: *outpost, id: phobos, at: {orbit: {semi_major_axis: 1.52 AU, true_anomaly: *anywhere}}}
  - {<<: *outpost, id: flora, at: {orbit: {semi_major_axis: 1.86 AU, true_anomaly: *anywhere}}}

  - id: shower # takes up to eleven hours to pass
    archetype: shower
    side: nature
    charted: true
    at: {near: helios_1, offset: [0 km, 0 km, {uniform: [-1.5e6 km, -2e5 km]}], drift: [0 km/s, 0 km/s, 5 km/s]}
