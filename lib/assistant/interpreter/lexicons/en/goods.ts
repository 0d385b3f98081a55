import type { Goods } from '../lexicon';

export const goods: Goods = {
  groceries: {
    names: 'groceries, grocery, grocerys, grocries, supermarket, food shopping',
    goods: `market, hypermarket, grocer, bakery, butcher, corner shop, convenience store, bread, milk, egg, cheese, butter,
      yog(h|)urt, rice, pasta, flour, sugar, oil, olive oil, meat, beef, lamb, chicken, fish, fruit, vegetable, veggies, veg,
      apple, banana, orange, tomato, potato, onion, dates, nuts, cereal, honey, snack, chips, crisps, chocolate, sweets, candy,
      biscuit, water, bottled water, soda, coffee beans, detergent, soap, tissue, toilet paper, diaper, nappies, cleaning supplies,
      carrefour, lulu, panda, tamimi, danube, othaim, spinneys, waitrose, tesco, sainsbury, aldi, lidl, costco, walmart,
      kroger, safeway, whole foods, trader joe, sultan center, co op, coop, instacart, nana, baqala`,
  },
  restaurants: {
    names: 'restaurants, restaurant, resturant, restaraunt, (eating|dining|ate|eat) out, dining, food, meals',
    goods: `lunch, dinner, breakfast, brunch, supper, meal, iftar, suhoor, takeaway, takeout, take away, fast food, food delivery,
      delivery, diner, canteen, cafeteria, buffet, pizza, burger, sandwich, sandwiches, shawarma, falafel, kebab, sushi, steak,
      taco, burrito, noodles, ramen, biryani, kabsa, mandi, salad, soup, fries, grill, bbq, dessert, ice cream, drinks, beer, bar, pub,
      mcdonald, mcdonalds, kfc, burger king, subway, domino, dominos, pizza hut, hardees, albaik, al baik, herfy, kudu, nandos,
      chipotle, shake shack, five guys, talabat, hungerstation, jahez, deliveroo, doordash, uber eats, ubereats, tip`,
  },
  coffee: {
    names: 'coffee, cofee, coffe, cafe, coffee shop',
    goods: `latte, cappuccino, espresso, americano, mocha, macchiato, cortado, flat white, cold brew, frappuccino, matcha, tea, chai,
      karak, hot chocolate, juice, smoothie, croissant, muffin, donut, doughnut, cake, cookie, pastry, bagel, starbucks, costa, dunkin,
      tim hortons, caribou, barns, pret, nero, arabica, half million`,
  },
  transport: {
    names: 'transport, transportation, transit, commute, commuting, getting around',
    goods: `taxi, cab, uber, careem, lyft, bolt, snapp, jeeny, bus, metro, train, tram, tube, ferry, fare, (bus|metro|nol|oyster) (card|pass),
      fuel, petrol, gas, gasoline, diesel, (gas|petrol) station, tank, parking, toll, salik, car, car wash, oil change, tyre, tire,
      mechanic, garage, car (insurance|service|repair), (traffic|parking|speeding) (fine|ticket), scooter, bike, ride, shell, aldrees, adnoc`,
  },
  housing: {
    names: 'housing, accommodation',
    goods: `rent, mortgage, landlord, apartment, home, house, plumber, electrician, handyman, carpenter, painter, maintenance, repair,
      cleaner, cleaning, housekeeper, gardener, pest control, service charge, hoa, home insurance`,
  },
  bills: {
    names: 'bills, utilities, utility',
    goods: `bill, electricity, electric, power, (water|gas|phone|mobile) bill, heating, internet, wifi, wi fi, broadband, fib(er|re), phone,
      mobile, (phone|mobile|data) (plan|credit|data), data, top up, recharge, sim, insurance, subscription, fee, tax, stc, mobily, zain,
      etisalat, ooredoo, vodafone, verizon, dewa, icloud`,
  },
  health: {
    names: 'health, healthcare, health care, medical',
    goods: `pharmacy, chemist, drugstore, medicine, medication, meds, drugs, pill, prescription, vitamin, supplement, painkiller, panadol,
      doctor, dr, dentist, dental, clinic, hospital, checkup, check up, (blood|lab) test, lab, x ray, therapy, therapist, physio,
      physiotherapy, optician, glasses, contact lenses, vaccine, surgery, (health|medical) insurance, gym, gym membership, fitness,
      yoga, pilates, nahdi, dawaa, cvs, walgreens`,
  },
  shopping: {
    names: 'shopping',
    goods: `clothes, clothing, shirt, t shirt, tshirt, trousers, pants, jeans, dress, skirt, jacket, coat, sweater, hoodie, suit, abaya,
      thobe, scarf, hat, sock, shoe, sneaker, trainers, boots, sandal, bag, handbag, backpack, watch, sunglasses, jewel(le|)ry, perfume,
      makeup, cosmetics, skincare, shampoo, electronics, laptop, computer, tablet, ipad, iphone, new phone, phone case, headphones,
      earbuds, airpods, charger, cable, keyboard, mouse, monitor, tv, camera, batteries, furniture, sofa, chair, desk, lamp, mattress,
      fridge, appliance, toy, mall, shop, store, online, amazon, noon.com, ikea, zara, h&m, nike, adidas, uniqlo, shein, temu,
      aliexpress, ebay, jarir, namshi, sephora, apple store`,
  },
  education: {
    names: 'education, studies, schooling',
    goods: `school, tuition, university, college, course, class, lesson, tutor, tutoring, training, workshop, exam, book, textbook,
      bookstore, stationery, notebook, pen, nursery, kindergarten, daycare, udemy, coursera, duolingo`,
  },
  entertainment: {
    names: 'entertainment, fun, leisure',
    goods: `cinema, movie, film, theat(er|re), concert, gig, festival, museum, zoo, (theme|amusement|water) park, bowling, padel, football,
      match, game, gaming, video game, arcade, popcorn, ticket, music, streaming, netflix, spotify, youtube, disney, shahid, osn, hulu,
      anghami, apple music, playstation, xbox, nintendo, steam, vox`,
  },
  travel: {
    names: 'travel, travels, travel(l|)ing',
    goods: `flight, (plane|air|airline) ticket, airfare, airline, airport, hotel, hostel, resort, airbnb, booking.com, trip, holiday,
      vacation, tour, cruise, visa fee, passport, luggage, car rental, rental car, umrah, hajj, saudia, flynas, flydubai, emirates`,
  },
  gifts: {
    names: 'gifts, gift, presents',
    goods: 'present, gift card, flower, bouquet, birthday, wedding, charity, donation, zakat, sadaqa(h|)',
  },
  other: {
    names: 'other, others, misc, miscellaneous',
    goods:
      'haircut, barber, salon, hairdresser, manicure, spa, massage, laundry, dry cleaning, tailor, cigarette, postage, shipping, vet, (cat|dog|pet) food',
  },
  salary: {
    names: 'salary, salaries, wage, wages, paycheck, paycheque, pay check, payroll',
    goods: 'pension, overtime',
  },
  other_income: {
    names: 'other income',
    goods:
      'bonus, freelance, freelancing, commission, dividend, interest, profit, cashback, prize, side (job|gig|hustle), rental income, consulting',
  },
};
