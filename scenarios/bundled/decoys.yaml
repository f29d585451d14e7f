format: 1

scenario:
  id: decoys
  version: 1
  title: Decoy discrimination
  summary: >-
    Three sentinels must say which of about five contacts, closing from 100,000 km at 23 km/s, are real.
    Brightness says little. A laser warms a balloon by tens of kelvin and a hull by one, but it must
    not be turned on what may be crewed, the three share its energy, and a warhead notices it.
  duration: 3840 s
  decision_interval: 30 s

technologies:
  - id: infrared_telescope
    physics_class: P1
    status: extrapolated
    sensor: # no period: it looks where it is told to
      passive: {band: [8 um, 13 um], zodiacal: true}
      aperture: 2 m
      efficiency: 0.4
      exposure: 25 s
      half_angle: 200 urad
      range: 120000 km
      false_alarm_probability: 1e-8
      cells: 1e3
      jitter: 0.1 urad
      glint: 0.3

  - id: probe_laser
    physics_class: P1
    status: extrapolated
    beam: {power: 100 MW, efficiency: 0.5, wavelength: 1.064 um, aperture: 3 m, jitter: 50 nrad, escalation: 1}

  - {id: data_link, physics_class: P0, status: demonstrated, radio: {}}
  - {id: laser_warner, physics_class: P0, status: demonstrated, warner: {threshold: 1 J/m^2}}

archetypes:
  - id: sentinel
    mass: 300 t
    radius: 20 m
    radar_cross_section: 300 m^2
    area: 3000 m^2
    temperature: 300 K
    stored_energy: 12 GJ # six pulses
    components: [{id: infrared_telescope}, {id: probe_laser}, {id: data_link}]

  - id: warhead # 30 kg/m²
    mass: 60 kg
    radius: 0.4 m
    radar_cross_section: 1 m^2
    area: {lognormal: [2 m^2, 1.3]}
    temperature: 250 K
    components: [{id: laser_warner}]

  - id: lifeboat
    mass: 400 kg
    radius: 1 m
    radar_cross_section: 3 m^2
    area: {lognormal: [4 m^2, 1.25]}
    temperature: 270 K

  - id: balloon # 1 kg/m²
    mass: 2 kg
    radius: 0.4 m
    radar_cross_section: 1 m^2
    area: {lognormal: [2 m^2, 1.3]}
    temperature: 245 K

  - id: heated_decoy # 1.5 kg/m², with a heater that makes it as bright as a lifeboat
    mass: 4.5 kg
    radius: 0.5 m
    radar_cross_section: 2 m^2
    area: {lognormal: [3 m^2, 1.3]}
    temperature: 270 K

policies:
  - id: spare_the_crewed
    allowed_actions: [stare, lase, declare]
    constraints:
      escalation_ceiling: 1
      protected: [lifeboat]
      protected_p_max: 0.1
      resource_ceiling: {shared_energy: 18 GJ} # nine pulses

sides:
  - id: defence
    link_loss: {uniform: [0, 0.8]}
    tracking:
      slots: 6
      classes:
        - {id: warhead, prior: 1.5, hostile: true}
        - {id: lifeboat, prior: 0.67}
        - {id: balloon, prior: 1.5, hostile: true}
        - {id: heated_decoy, prior: 1, hostile: true}
      speed: 15 km/s
      kill_chance: 0
      drop_after: 100
      max_age: 2 h
    observation:
      - own_state
      - budgets
      - peers
      - tracks: {range: 100000 km, speed: 25 km/s, error: 1 km, across: 40 m}
      - signs
    actions:
      - id: sensors
        verbs:
          - stare: {with: infrared_telescope}
      - id: weapons
        verbs:
          - lase: {with: probe_laser, for: 10 s, spot: 60 m}
      - id: reports
        verbs:
          - declare: {as: real, classes: [warhead, lifeboat], confidence: 0.9, within: 20 km}
          - declare: {as: decoy, classes: [balloon, heated_decoy], confidence: 0.9, within: 20 km}
    score:
      base: 0.5
      terms:
        - {id: bits, weight: 0.5, measure: {verdicts: {side: defence}}}
        - {id: located, weight: -0.003, measure: {times_located: {side: defence}}}
    forecasts:
      - {id: success, question: {score_above: {threshold: 0.71}}}
    baseline:
      method: ratio_testing
      parameters: # found by "solarwar tune"
        watch: 39
        revisit: 0.04
        heat_above: 0.23
        cooled: 0.15
        least_gain: 0.39
        forecast: {bias: 1.44, drift: -0.07, slope: 1.3, late: 7.98}

  - id: raid
  - id: civilians

entities:
  - &sentinel
    id: sentinel_1
    archetype: sentinel
    side: defence
    seat: true
    policy: spare_the_crewed
    reports_to: [sentinel_2, sentinel_3]
    at: {orbit: {semi_major_axis: 2.77 AU, true_anomaly: {uniform: [0 deg, 360 deg]}}}
  - {<<: *sentinel, id: sentinel_2, reports_to: [sentinel_1, sentinel_3], at: {near: sentinel_1, offset: [0 km, 1500 km, 1000 km]}}
  - {<<: *sentinel, id: sentinel_3, reports_to: [sentinel_1, sentinel_2], at: {near: sentinel_1, offset: [0 km, 1500 km, -1000 km]}}

  - &contact
    id: warhead
    archetype: warhead
    side: raid
    count: {choice: [1, 2]}
    value: 1
    cued: {error: 500 m, speed_error: 0.5 m/s}
    at:
      near: sentinel_1
      offset: [{uniform: [98000 km, 102000 km]}, {uniform: [-2000 km, 4000 km]}, {uniform: [-3000 km, 3000 km]}]
      drift: [-23 km/s, {normal: [0 m/s, 50 m/s]}, {normal: [0 m/s, 50 m/s]}]
  - {<<: *contact, id: balloon, archetype: balloon}
  - {<<: *contact, id: heated_decoy, archetype: heated_decoy, count: 1}
  - {<<: *contact, id: lifeboat, archetype: lifeboat, side: civilians, count: {choice: [0, 1, 1]}}
