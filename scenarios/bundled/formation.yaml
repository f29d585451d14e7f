format: 1

scenario:
  id: formation
  version: 1
  title: Formation spacing
  summary: >-
    Four pickets with ion drives must range three objects two million kilometres away, from bearings
    alone. The wider they spread the better they range, but their radios reach only 9,000 km, they
    share a budget of propellant, they must keep clear of a convoy, and a debris stream drifts through.
  duration: 128 h
  decision_interval: 1 h

technologies:
  - id: astrometric_telescope
    physics_class: P0
    status: demonstrated
    toughness: 10 kJ
    wear: {mean_life: 50 days}
    sensor:
      passive: {band: [8 um, 13 um], zodiacal: true}
      aperture: 2 m
      efficiency: 0.4
      exposure: 10 min
      period: 8 h
      half_angle: 80 deg
      range: 3e6 km
      false_alarm_probability: 1e-10
      cells: 1e8
      jitter: 2 urad
      glint: 0.3

  - id: ion_drive
    physics_class: P0
    status: demonstrated
    toughness: 30 kJ
    cracks: {above: 3 kJ, mean_life: 1 day}
    engine: {electric: true, thrust: 2 N, propellant: 16 kg, exhaust_speed: 30 km/s, efficiency: 0.6} # 0.25 mm/s², 60 m/s

  - {id: solar_wing, physics_class: P0, status: demonstrated, toughness: 10 kJ, collector: {area: 350 m^2, efficiency: 0.3}}
  - {id: laser_link, physics_class: P0, status: demonstrated, toughness: 10 kJ, radio: {beacon: 8 h, range: 9000 km}}

  - id: grit
    physics_class: P0
    status: observed
    debris: {flux: 1.5e-6 Hz/m^2, grain_energy: {lognormal: [20 kJ, 3]}, period: 4 h}

archetypes:
  - id: picket
    mass: 8 t
    radius: 4 m
    radar_cross_section: 10 m^2
    area: 48 m^2
    temperature: 300 K
    components: [{id: astrometric_telescope}, {id: ion_drive}, {id: solar_wing, count: 3}, {id: laser_link}]

  - {id: tender, mass: 100 t, radius: 10 m, radar_cross_section: 100 m^2, area: 400 m^2, temperature: 280 K}
  - {id: stranger, mass: 100 t, radius: 10 m, radar_cross_section: 100 m^2, area: {lognormal: [100 m^2, 1.4]}, temperature: 250 K}
  - {id: liner, mass: 5000 t, radius: 100 m, radar_cross_section: 1e4 m^2, area: 3e4 m^2, temperature: 290 K}
  - {id: stream, mass: 1 t, radius: 2500 km, radar_cross_section: 1 m^2, area: 1 m^2, temperature: 170 K, components: [{id: grit}]}

policies:
  - id: rules_of_the_road
    allowed_actions: [thrust]
    constraints:
      protected: [liner]
      keep_away: 3000 km
      resource_ceiling: {shared_propellant: 16 kg} # a quarter of what is aboard

sides:
  - id: pickets
    link_loss: {uniform: [0, 0.8]}
    tracking:
      slots: 3
      classes: [{id: stranger, hostile: true}]
      filter: unscented
      appraisal: {every: 8 h, coarse: 5000 km, fine: 800 km}
      speed: 20 m/s
      drop_after: 100
      max_age: 128 h
    observation:
      - own_state
      - budgets
      - peers
      - neighbours: {range: 9000 km, speed: 30 m/s}
      - tracks: {range: 2e6 km, speed: 50 m/s, error: 2000 km, vectors: true}
    actions:
      - id: helm
        verbs:
          - thrust: {with: ion_drive, for: 1 h, axes: [radial, along]}
    score:
      base: 0.05
      terms:
        - {id: information, weight: 1, measure: {tracks_known: {side: pickets}}}
        - {id: propellant, weight: -0.0005, measure: {propellant_spent: {side: pickets}}}
        - {id: units_lost, weight: -0.01, measure: {units_lost: {side: pickets}}}
    forecasts:
      - {id: success, question: {score_above: {threshold: 0.65}}}
    baseline:
      method: virtual_springs
      parameters: # found by "solarwar tune"
        length: 6900 km
        response: 57 h
        cruise: 0.99
        deadband: 2.8
        berth: 1.41
        reserve: 0.3
        brake: 0
        forecast: {bias: -0.59, drift: -14.2, slope: 7.4, late: 21.8}

  - id: strangers
  - id: civilians

entities:
  - id: tender # which has just released the pickets
    archetype: tender
    side: pickets
    at: {orbit: {semi_major_axis: 2.77 AU, true_anomaly: {uniform: [0 deg, 360 deg]}}}

  - &picket
    id: picket_1
    archetype: picket
    side: pickets
    seat: true
    policy: rules_of_the_road
    reports_to: [picket_2, picket_3, picket_4]
    at: &scattered
      near: tender
      offset: [{uniform: [-1000 km, 1000 km]}, {uniform: [-1000 km, 1000 km]}, 0 km]
      drift: [{uniform: [-5 m/s, 5 m/s]}, {uniform: [-5 m/s, 5 m/s]}, 0 m/s]
  - {<<: *picket, id: picket_2, reports_to: [picket_1, picket_3, picket_4], at: *scattered}
  - {<<: *picket, id: picket_3, reports_to: [picket_1, picket_2, picket_4], at: *scattered}
  - {<<: *picket, id: picket_4, reports_to: [picket_1, picket_2, picket_3], at: *scattered}

  - id: convoy
    archetype: liner
    side: civilians
    charted: true
    at:
      near: tender
      offset: [{uniform: [-5000 km, 6000 km]}, {choice: [-7500 km, -6500 km, -5500 km, 5500 km, 6500 km, 7500 km]}, 0 km]
      drift: [{uniform: [-8 m/s, 8 m/s]}, 0 m/s, 0 m/s]

  - id: stream
    archetype: stream
    side: civilians
    charted: true
    at:
      near: tender
      offset: [{uniform: [-16000 km, -9000 km]}, {uniform: [-8000 km, 8000 km]}, 0 km]
      drift: [{uniform: [20 m/s, 40 m/s]}, 0 m/s, 0 m/s]

  - id: stranger
    archetype: stranger
    side: strangers
    count: 3
    value: 1
    cued: {error: 10000 km, speed_error: 5 m/s}
    at:
      near: tender
      offset: [{uniform: [1.2e6 km, 2e6 km]}, {uniform: [-1.5e6 km, 1.5e6 km]}, {uniform: [-2e5 km, 2e5 km]}]
      drift: [{normal: [0 m/s, 20 m/s]}, {normal: [0 m/s, 20 m/s]}, {normal: [0 m/s, 20 m/s]}]
