# Hardware for short-range kinetic attack and defence. Use it with: include: [point-defence]
format: 1

sources:
  - id: design
    citation: Chosen for play. The engine's equations turn these figures into ranges and errors.

provenance:
  - path: technologies.kill_net.fuze.reliability
    category: epistemic
    confidence: low
    source_ids: [design]
    interpretation: One value for all nets is drawn for each episode, and no seat is told it.
  - path: archetypes.decoy.radar_cross_section
    category: scenario
    confidence: low
    source_ids: [design]
    interpretation: Overlaps the warhead's, so that some decoys are never told apart.

technologies:
  - id: search_radar
    physics_class: P1
    status: extrapolated
    assumptions: [a 60 m phased array integrates coherently for a minute]
    source_ids: [design]
    sensor:
      active: {wavelength: 3 cm, power: 150 kW, range_error: 50 m, doppler_error: 5 m/s}
      aperture: 60 m
      efficiency: 0.5
      exposure: 64 s
      period: 64 s
      half_angle: 60 deg
      range: 25000 km
      background: 7 Hz # gives the scatter of 100 K of receiver noise
      false_alarm_probability: 1e-9
      cells: 5e7 # so one look in twenty has a false alarm
      jitter: 20 urad
      glint: 0.6

  - id: infrared_camera
    physics_class: P0
    status: demonstrated
    source_ids: [design]
    sensor:
      passive: {band: [8 um, 13 um]} # with no expected_range, its bearings refine tracks but start none
      aperture: 1 m
      efficiency: 0.4
      exposure: 0.02 s
      period: 64 s
      latency: 6 s # processing time, after which its reports are often older than the radar's
      half_angle: 90 deg
      range: 30000 km
      background: 2e6 Hz
      dark_current: 1 Hz
      read_noise: 10
      false_alarm_probability: 1e-9
      cells: 1e8
      jitter: 20 urad
      glint: 0.6

  - id: infrared_seeker
    physics_class: P0
    status: demonstrated
    source_ids: [design]
    sensor: # no period: the homing controller cues it
      passive: {band: [8 um, 13 um]}
      aperture: 0.1 m
      efficiency: 0.4
      exposure: 0.02 s
      half_angle: 5 deg
      range: 2000 km
      background: 2e6 Hz
      read_noise: 10
      false_alarm_probability: 1e-8
      cells: 1e6
      jitter: 10 urad
      glint: 0.3

  - id: data_link
    physics_class: P0
    status: demonstrated
    radio: {beacon: 64 s}

  - id: fire_control
    physics_class: P0
    status: demonstrated
    computer: {}

  - id: interceptor_tubes
    physics_class: P1
    status: extrapolated
    assumptions: [a coil gun throws a guided vehicle without harming it]
    source_ids: [design]
    launcher: {round: interceptor, rounds: 3, speed: 5 km/s, efficiency: 0.6, dispersion: 0.1 mrad, reload: 8 s, escalation: 1}

  - id: warhead_driver
    physics_class: P2
    status: extrapolated
    assumptions: [a kilometres-long mass driver stays straight to ten microradians]
    source_ids: [design]
    launcher: {round: warhead, rounds: 6, speed: 23 km/s, efficiency: 0.8, dispersion: 10 urad, escalation: 2}

  - id: decoy_driver
    physics_class: P2
    status: extrapolated
    assumptions: [a balloon survives the throw folded]
    source_ids: [design]
    launcher: {round: decoy, rounds: 2, speed: 23 km/s, efficiency: 0.8, dispersion: 10 urad, escalation: 1}

  - id: divert_thrusters
    physics_class: P0
    status: demonstrated
    source_ids: [design]
    engine: {propellant: 3 kg, exhaust_speed: 3 km/s, efficiency: 0.6, heat_soak: 0.02, execution_error: 0.01}

  - id: kill_net
    physics_class: P1
    status: extrapolated
    assumptions: [a net couples the whole vehicle's momentum to whatever it touches]
    source_ids: [design]
    fuze: {radius: 10 m, reliability: {uniform: [0.5, 0.9]}}

  - id: contact_fuze
    physics_class: P0
    status: demonstrated
    fuze: {}

  - id: radiator_wing
    physics_class: P0
    status: demonstrated
    radiator: {area: 2000 m^2}

  - id: pressure_hull
    physics_class: P1
    status: extrapolated
    toughness: 2 GJ # a decoy brings 0.26 GJ, a warhead 26 GJ
    module: {}

archetypes:
  - id: habitat
    mass: 20000 t
    radius: 1 km
    radar_cross_section: 1 km^2
    area: 1e5 m^2
    temperature: 290 K
    components: [{id: pressure_hull, count: 2}]

  - id: hospital
    mass: 5000 t
    radius: 1 km
    radar_cross_section: 0.2 km^2
    area: 3e4 m^2
    temperature: 290 K
    components: [{id: pressure_hull}]

  - id: battery
    mass: 500 t
    radius: 60 m
    radar_cross_section: 3000 m^2
    area: 500 m^2
    temperature: 350 K
    max_temperature: 400 K
    stored_energy: 2 GJ
    components:
      - id: search_radar
      - id: interceptor_tubes
      - id: data_link
      - id: fire_control
      - {id: radiator_wing, count: 2}

  - id: picket
    mass: 8 t
    radius: 4 m
    radar_cross_section: 10 m^2
    area: 48 m^2
    temperature: 300 K
    components: [{id: infrared_camera}, {id: data_link}]

  - id: interceptor
    mass: 7 kg
    radius: 0.2 m
    radar_cross_section: 0.01 m^2
    area: 0.4 m^2
    temperature: 280 K
    components: [{id: infrared_seeker}, {id: divert_thrusters}, {id: kill_net}]
    controller:
      homing: {looks: [30 s, 8 s, 2 s]} # times to go

  - id: raider
    mass: 2000 t
    radius: 100 m
    radar_cross_section: {lognormal: [400 m^2, 1.3]}
    area: 1000 m^2
    temperature: 300 K
    max_temperature: 340 K
    stored_energy: 220 GJ
    components:
      - id: warhead_driver
      - id: decoy_driver
      - id: fire_control
      - {id: radiator_wing, count: 2}

  - id: warhead
    mass: 100 kg
    radius: 0.4 m
    radar_cross_section: {lognormal: [1 m^2, 1.4]}
    area: {lognormal: [2 m^2, 1.4]}
    temperature: 250 K
    components: [{id: contact_fuze}]

  - id: decoy
    mass: 1 kg
    radius: 0.5 m
    radar_cross_section: {lognormal: [1.4 m^2, 1.4]}
    area: {lognormal: [2 m^2, 1.4]}
    temperature: 225 K
    components: [{id: contact_fuze}]

  - id: courier
    mass: 400 kg
    radius: 1 m
    radar_cross_section: {lognormal: [2.5 m^2, 1.4]}
    area: {lognormal: [4 m^2, 1.4]}
    temperature: 270 K
