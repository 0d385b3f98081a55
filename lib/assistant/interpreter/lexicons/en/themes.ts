import type { Themes } from '../lexicon';

export const themes: Themes = {
  pets: {
    names: 'pet(s|), pet (care|supplies|food), animals, cat(s|), dog(s|)',
    goods: `pet, vet, veterinarian, veterinary, cat, kitten, kitty, dog, puppy, parrot, bird, hamster, rabbit,
      litter, kibble, groomer, fish food, bird seed, cat litter, (dog|cat) (walker|sitter|treats), pet (shop|store),
      leash, bird cage, catnip, kennel, petsmart`,
  },
  children: {
    names: 'kid(s|), child, children, baby, childcare',
    goods: 'diaper, nappies, baby formula, toy, daycare, nursery, kindergarten, babysitter, stroller',
  },
  car: {
    names: 'car(s|), auto, vehicle, car (costs|expenses)',
    goods: `car, fuel, petrol, gas, gasoline, diesel, (gas|petrol) station, parking, toll, car wash, oil change, tyre,
      tire, car battery, brake, brake pads, wiper, engine oil, spark plug, (oil|air) filter, mechanic, garage,
      car (insurance|service|repair|maintenance|payment|registration)`,
  },
  fuel: {
    names: 'fuel, petrol, gas, gasoline',
    goods: 'fuel, petrol, gas, gasoline, diesel, (gas|petrol) station, fill up, aldrees, adnoc',
  },
  rides: {
    names: 'taxi(s|), cabs, rides, rideshare',
    goods: 'taxi, cab, uber, careem, lyft, bolt, snapp, jeeny',
  },
  rent: {
    names: 'rent',
    goods: 'rent, house rent, landlord, lease',
  },
  phone: {
    names: 'phone, mobile, internet, telecom',
    goods: `(phone|mobile|internet) bill, internet, wifi, broadband, (phone|mobile|data) (plan|credit|data), sim,
      airtime, stc, mobily, zain, etisalat, ooredoo, vodafone, verizon`,
  },
  subscriptions: {
    names: 'subscription(s|), streaming',
    goods: `subscription, streaming, netflix, spotify, youtube, disney, shahid, osn, hulu, anghami, apple music,
      icloud, chatgpt`,
  },
  insurance: {
    names: 'insurance',
    goods: 'insurance, (car|home|health|medical) insurance',
  },
  fitness: {
    names: 'fitness, gym, sport(s|), exercise',
    goods: 'gym, gym membership, fitness, yoga, pilates, padel, tennis, football, swimming, personal trainer',
  },
  medicine: {
    names: 'medicine(s|), medication, pharmacy',
    goods: 'pharmacy, chemist, drugstore, medicine, medication, meds, pill, prescription, painkiller, panadol, nahdi',
  },
  grooming: {
    names: 'personal care, self care, beauty, grooming',
    goods: `haircut, barber, salon, hairdresser, manicure, pedicure, nails, spa, massage, makeup, cosmetics, skincare,
      shampoo, perfume, lipstick`,
  },
  clothes: {
    names: 'clothes, clothing, apparel, fashion',
    goods: `clothes, clothing, shirt, t shirt, tshirt, trousers, pants, jeans, dress, skirt, jacket, coat, sweater,
      hoodie, suit, abaya, thobe, scarf, sock, shoe, sneaker, boots, sandal, zara, h&m, uniqlo`,
  },
  electronics: {
    names: 'electronics, gadgets, tech, technology',
    goods: `electronics, laptop, computer, tablet, ipad, iphone, new phone, headphones, earbuds, airpods, charger,
      keyboard, monitor, tv, camera, printer`,
  },
  furniture: {
    names: 'furniture, furnishings',
    goods: `furniture, sofa, couch, chair, desk, bed, shelf, mattress, rug, curtains, lamp, ikea,
      (coffee|dining) table`,
  },
  books: {
    names: 'books, reading',
    goods: 'book, novel, bookstore',
  },
  charity: {
    names: 'charity, donation(s|), giving, zakat, sadaqa(h|)',
    goods: 'charity, donation, zakat, sadaqa(h|)',
  },
  smoking: {
    names: 'smoking, cigarettes, tobacco',
    goods: 'cigarette, tobacco, vape, shisha',
  },
};
