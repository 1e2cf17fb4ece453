- key: soil-1
  type: single
  concepts: [soil]
  level: 1
  prompt: Which topic is this? The mix of minerals, humus, water, air and living things in which plants root,
    and its power to feed them.
  options:
    - key: a
      text: Soil and its fertility
      correct: true
    - key: nitrogen-cycle
      text: The nitrogen cycle
    - key: water-pollution
      text: Farm runoff and water pollution

- key: nitrogen-cycle-1
  type: single
  concepts: [nitrogen-cycle]
  level: 1
  prompt: Which topic is this? The movement of nitrogen between air, soil, water and living things.
  options:
    - key: a
      text: The nitrogen cycle
      correct: true
    - key: soil
      text: Soil and its fertility
    - key: water-pollution
      text: Farm runoff and water pollution

- key: water-pollution-1
  type: single
  concepts: [water-pollution]
  level: 1
  prompt: Which topic is this? The washing of nutrients from fields into rivers and lakes, where they feed
    algae and deplete oxygen.
  options:
    - key: a
      text: Farm runoff and water pollution
      correct: true
    - key: soil
      text: Soil and its fertility
    - key: nitrogen-cycle
      text: The nitrogen cycle

- key: climate-1
  type: single
  concepts: [climate]
  level: 1
  prompt: Which topic is this? The usual pattern of temperature and rainfall in a place, averaged over about
    thirty years.
  options:
    - key: a
      text: Climate and climate graphs
      correct: true
    - key: soil
      text: Soil and its fertility
    - key: nitrogen-cycle
      text: The nitrogen cycle

- key: growing-season-1
  type: single
  concepts: [growing-season]
  level: 1
  prompt: Which topic is this? The part of the year that is warm and moist enough for a crop, which for peas
    is the cool part.
  options:
    - key: a
      text: Growing seasons
      correct: true
    - key: soil
      text: Soil and its fertility
    - key: nitrogen-cycle
      text: The nitrogen cycle

- key: crop-origins-1
  type: single
  concepts: [crop-origins]
  level: 1
  prompt: Which topic is this? The regions where farmed plants have their wild ancestors, and the routes by
    which people carried them.
  options:
    - key: a
      text: Origins and spread of crops
      correct: true
    - key: soil
      text: Soil and its fertility
    - key: nitrogen-cycle
      text: The nitrogen cycle

- key: food-security-1
  type: single
  concepts: [food-security]
  level: 1
  prompt: Which topic is this? Reliable access for everyone to enough safe and nourishing food.
  options:
    - key: a
      text: Food security
      correct: true
    - key: soil
      text: Soil and its fertility
    - key: nitrogen-cycle
      text: The nitrogen cycle
