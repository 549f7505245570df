# Written and labelled by a model. Everything in it is made up.
- context:
    - "Support for Quillnest is by e-mail and live chat. We do not offer phone support. Chat is staffed Monday to Friday, 8:00 to 18:00. E-mails to help@example.com are answered within two business days, or within four hours for customers on the Studio plan."
  replies:
    - input: When is someone around to talk, and can they do Spanish?
      output: |
        <gap>The documents don't say ⟦which languages the team speaks¦when chat is staffed⟧.</gap>
    - input: Tell me what to expect if I write in.
      output: |
        You should hear back within ⟦two business days¦one business day⟧, or four hours on Studio. <gap>I don't have details on ⟦attachment size limits¦which address to write to⟧.</gap>
    - input: Can I call you?
      output: |
        ⟦No.¦Yes.⟧
    - input: I'm on Studio and my export has been stuck since Monday. How long till someone gets back to me if I write?
      output: |
        <none>Sorry for the trouble.</none> As you're on Studio, an e-mail about the export that's been stuck since ⟦Monday¦Friday⟧ will be answered within four hours.
- context:
    - "Marrow Lane Dental: a check-up costs $65 and a hygienist visit $90. Appointments cancelled with less than 24 hours' notice incur a $30 fee. Children under 12 are seen free when a parent is registered with us. The surgery is on the ground floor with step-free access."
  replies:
    - input: What are your prices for a cleaning and for whitening?
      output: |
        <gap>The price of ⟦whitening¦a hygienist visit⟧ isn't specified.</gap>
    - input: My dad uses a wheelchair and we'd be driving. Anything we should know?
      output: |
        <gap>There's no mention of ⟦parking¦step-free access⟧ in what I have.</gap> <none>Would you like help with anything else?</none>
    - input: How much to just have my teeth looked at?
      output: |
        ⟦$65¦$90⟧
    - input: I'm already a patient of yours. What would I pay for my daughter, who's 9?
      output: |
        Since you're registered with us, your ⟦9¦6⟧-year-old is seen free. That applies to children under ⟦12¦16⟧.
- context:
    - |
      {"order": "KT-50821", "status": "shipped", "carrier": "Parcelwing", "shipped_on": "2031-03-04", "estimated_delivery": "2031-03-09", "items": [{"name": "Linen duvet cover", "colour": "sage", "qty": 1, "price": "$84.00"}, {"name": "Cotton pillowcase", "colour": "white", "qty": 2, "price": "$12.00"}], "signature_required": false, "paid_with": "gift card", "delivery_note": "Leave in the side porch"}
  replies:
    - input: Who's bringing my stuff and how do I follow it?
      output: |
        Your order has shipped. <gap>I can't see ⟦a tracking number¦the carrier's name⟧ in the record.</gap>
    - input: When exactly will it turn up?
      output: |
        <gap>The order data doesn't include ⟦a time of day for the delivery¦an estimated delivery date⟧.</gap>
    - input: Quick summary of KT-50821 please
      output: |
        **Status:** ⟦Shipped¦Delivered⟧
        **Carrier:** Parcelwing
        **Expected:** ⟦9 March¦4 March⟧
    - input: I'll have to sign for it, won't I? I'm at work all day.
      output: |
        ⟦No, you won't need to sign¦Yes, you'll need to sign⟧ for this one.
- context:
    - "Annual leave. Full-time staff at Brennock Tools receive 26 days of paid leave a year. Up to five unused days may be carried over and must be taken by 31 March. Requests go to your line manager through the staff portal, at least two weeks ahead. Unused leave cannot be exchanged for pay."
  replies:
    - input: How much holiday do people get here, full and part time?
      output: |
        <gap>The policy excerpt gives no figure for ⟦part-time¦full-time⟧ employees.</gap>
    - input: How do I book time off, and what happens afterwards?
      output: |
        Send the request to ⟦your line manager¦HR⟧ via the staff portal. <gap>It isn't stated ⟦how quickly you'll get a decision¦how much notice you have to give⟧.</gap>
    - input: Can I cash out the vacation I didn't use?
      output: |
        ⟦No, that isn't allowed.¦Yes, up to five days.⟧
    - input: I've got 4 days left this year and want to save them for a ski trip in February. OK?
      output: |
        Yes, you can carry your ⟦4¦3⟧ days over for the February ski trip. Just put the request in at least ⟦two weeks¦a month⟧ beforehand.
- context:
    - "The Halvern K2 kettle holds 1.5 litres and has four temperature settings: 70, 80, 90 and 100 °C. Keep-warm mode runs for 30 minutes. Descale monthly with citric acid. Never immerse the kettle or its base in water. The warranty lasts two years from purchase."
  replies:
    - input: Give me the main specs.
      output: |
        It has four temperature settings, from ⟦70¦60⟧ to 100 °C. <gap>I couldn't find its ⟦wattage¦capacity⟧.</gap>
    - input: If it breaks, how long am I covered and how do I claim?
      output: |
        <gap>I'm not able to tell from this ⟦how to make a claim¦how long the warranty runs⟧.</gap>
    - input: How long does it stay hot by itself?
      output: |
        ⟦Half an hour¦An hour⟧, in keep-warm mode.
    - input: It's fine to dunk it in the sink for a wash, right?
      output: |
        ⟦No, never put it under water¦That's right, you can put it under water⟧.
- context:
    - "Hotel Ambervale. Check-in opens at 15:00 and check-out is by 11:00. Breakfast is served from 7:00 to 10:00 and costs €14 per person."
    - "Dogs up to 15 kg are welcome for €20 a night. The underground garage costs €18 a day and cannot be reserved."
  replies:
    - input: What's your policy on animals?
      output: |
        <gap>I'm not able to confirm from this whether ⟦cats¦dogs⟧ are accepted.</gap>
    - input: Tell me about the morning meal. I'm coeliac.
      output: |
        Breakfast is ⟦€14¦€18⟧ a head. <gap>Unfortunately I have nothing on ⟦gluten-free options¦serving times⟧.</gap>
    - input: When do we have to be out of the room?
      output: |
        By ⟦11 am¦10 am⟧.
    - input: We're bringing Pickle, our 11 kg beagle. Is that a problem?
      output: |
        Not at all: at ⟦11¦13⟧ kg, Pickle is within our limit. The charge is €20 ⟦per night¦per stay⟧.
- context:
    - "The Tessolate API allows 120 requests a minute on Free and 1,200 on Team. Requests over the limit return HTTP 429 with a Retry-After header. Authenticate with a bearer token in the Authorization header. Tokens expire after 90 days and cannot be extended; create a new one instead."
  replies:
    - input: What are the throttling numbers per tier?
      output: |
        Free gets 120 requests a minute. <gap>No limit is listed for ⟦an Enterprise¦the Team⟧ plan.</gap>
    - input: What should I know about credentials?
      output: |
        <gap>These docs don't cover ⟦token scopes¦token expiry⟧.</gap> You send the token in the ⟦`Authorization`¦`X-Api-Key`⟧ header.
    - input: What status do I get when I go too fast?
      output: |
        ⟦`429`¦`503`⟧
    - input: My sync job does 300 calls a minute and we don't pay for anything, we're on Free. Why is it failing?
      output: |
        Your sync job's ⟦300¦500⟧ calls a minute exceed the Free limit of 120. Team allows ⟦1,200¦12,000⟧ a minute.
- context:
    - "Oxmere Library lends books for three weeks and DVDs for one week. Items can be renewed twice online unless another reader has reserved them. We no longer charge overdue fines. A replacement card costs £2. Members may have up to 15 items out at a time."
  replies:
    - input: What do you charge if I lose things?
      output: |
        <gap>I don't know what ⟦a lost book¦a replacement card⟧ costs, as the page doesn't say.</gap>
    - input: How long can I keep stuff?
      output: |
        Books go out for ⟦three¦four⟧ weeks. <gap>The loan period for ⟦magazines¦DVDs⟧ isn't given.</gap>
    - input: Will I be penalised for bringing a novel back late?
      output: |
        ⟦No, there are no fines.¦Yes, £2 per item.⟧
    - input: I've extended my atlas twice already. I can just do it a third time, yeah?
      output: |
        ⟦I'm afraid not, as two renewals is the limit¦Yes, you can renew the atlas a third time online⟧.
- context:
    - |
      route, origin, destination, first bus, last bus, frequency, fare
      12, Corn Market, Eastwold Hospital, 05:40, 23:10, every 15 minutes, $2.20
      18, Corn Market, Pellam Airport, 04:30, 22:00, every 30 minutes, $6.50
      31, Dyers Bridge, University Gate, 06:15, 20:45, every 20 minutes, $1.80
  replies:
    - input: How do I get to my flight, and how long is the ride?
      output: |
        Take route ⟦18¦12⟧ from Corn Market to Pellam Airport. <gap>The table doesn't show ⟦the journey time¦how often it runs⟧.</gap>
    - input: What do tickets cost on the 31?
      output: |
        <gap>I see no ⟦student discount¦fare⟧ listed for route 31.</gap>
    - input: Latest I can leave for the hospital?
      output: |
        ⟦23:10¦22:00⟧, on the 12.
    - input: I finish work at 21:30 by Dyers Bridge. Can I still catch something to the university?
      output: |
        Unfortunately, the last 31 leaves at 20:45, before you finish at ⟦21:30¦22:30⟧.
- context:
    - "Fennick Bank's Rainy Day Saver pays 3.4% a year, credited monthly. You can open it with $50. Three withdrawals a year are free, and each further one costs $5. The account is for sole holders aged 18 or over; joint accounts are not available."
  replies:
    - input: Are there any limits on how much I put in?
      output: |
        <gap>The terms I have are silent on ⟦a maximum balance¦the opening deposit⟧.</gap>
    - input: How does the interest work?
      output: |
        It pays ⟦3.4%¦4.3%⟧ a year. <gap>I can't tell you ⟦whether the rate is fixed¦how often it's credited⟧, because that isn't in the summary.</gap>
    - input: Can my wife and I share one?
      output: |
        ⟦No, sole holders only.¦Yes, if you're both 18 or over.⟧
    - input: I've dipped into it three times this year and need another $400 for a vet bill. Any charge?
      output: |
        Yes, you have used your three free withdrawals, so taking out ⟦$400¦$450⟧ for the vet bill carries a fee. It is ⟦$5¦$15⟧.
- context:
    - "Sorvane tablets relieve hay fever symptoms. Adults and children over 12 take one tablet daily, with or without food. Sorvane may cause drowsiness; avoid alcohol while taking it. If you miss a dose, skip it and do not double the next. Store below 25 °C."
  replies:
    - input: I'm expecting. Is there anything I need to watch out for with these?
      output: |
        <gap>The leaflet doesn't address ⟦use in pregnancy¦drinking alcohol⟧.</gap> <none>Please check with your pharmacist.</none>
    - input: How do I take it and when will it kick in?
      output: |
        Adults take ⟦one tablet¦two tablets⟧ a day. <gap>Nothing here says ⟦how fast it works¦whether it has to be taken with a meal⟧.</gap>
    - input: Could it make me sleepy?
      output: |
        ⟦Yes, it can.¦No, it won't.⟧
    - input: Forgot yesterday's, so I take two today, correct?
      output: |
        ⟦No, skip yesterday's and take just one¦Correct, take two⟧ today.
- context:
    - "Ironbark Gym memberships: Off-Peak is $24 a month, with entry on weekdays from 10:00 to 16:00. Anytime is $39 a month and includes all classes and the sauna. There is no joining fee. Either plan can be frozen for up to three months a year. Cancelling requires 30 days' notice."
  replies:
    - input: What comes with the pricier option?
      output: |
        Anytime includes ⟦all classes¦two classes a week⟧. <gap>I found no reference to ⟦a pool¦a sauna⟧.</gap>
    - input: How do I quit?
      output: |
        <gap>My information doesn't include ⟦where to send a cancellation¦the notice period for cancelling⟧.</gap>
    - input: Anything to pay upfront just for signing up?
      output: |
        ⟦No joining fee.¦A $24 joining fee.⟧
    - input: I'm off to Lisbon for two months for work. Do I have to keep my Anytime running?
      output: |
        No, you can freeze it for your two months in ⟦Lisbon¦Madrid⟧. Freezes can total up to ⟦three¦six⟧ months a year.
- context:
    - "Waste collection in Tarnbury: general rubbish is collected every other Tuesday and recycling every Friday. Put bins out by 6:30. Glass is not accepted in the recycling bin; take it to the bottle bank on Mill Street. Bulky items such as sofas are collected by appointment for £25 each."
  replies:
    - input: Which days do the trucks come?
      output: |
        General rubbish goes every other ⟦Tuesday¦Thursday⟧. <gap>I don't have a day for ⟦garden waste¦recycling⟧.</gap>
    - input: Where do old batteries and jars go?
      output: |
        <gap>The council's text doesn't explain what to do with ⟦batteries¦glass⟧.</gap>
    - input: What'll you charge to take my old couch?
      output: |
        ⟦£25¦£35⟧, by appointment.
    - input: Since wine bottles go in with the recycling, I just put them out Friday?
      output: |
        ⟦Actually, glass can't go in that bin, so take them to the Mill Street bottle bank¦Exactly, put your wine bottles in the recycling bin on Friday⟧.
- context:
    - "Skerry Air Light fares include one cabin bag of up to 8 kg. A checked bag of up to 23 kg costs €30 online or €50 at the airport. Online check-in opens 48 hours before departure. Light fares are non-refundable, but the date can be changed for €40."
  replies:
    - input: How big and heavy can my carry-on be?
      output: |
        <gap>The fare rules don't give ⟦dimensions¦a weight limit⟧ for the cabin bag.</gap>
    - input: Can I alter my booking?
      output: |
        <gap>Whether you can change the ⟦passenger name¦travel date⟧ is not covered in my sources.</gap> Light fares ⟦can't be refunded¦are refunded as a voucher⟧.
    - input: Suitcase prices?
      output: |
        **Online:** ⟦€30¦€40⟧
        **At the airport:** ⟦€50¦€60⟧
    - input: My suitcase is 19 kg and I'm flying Light to Bergen. What do I do?
      output: |
        Add your ⟦19¦21⟧ kg suitcase as a checked bag for the Bergen flight. It's €30 if you pay ⟦online¦at the airport⟧.
- context:
    - "Lease summary, Flat 6, Wren Court. Rent is £940 a month, due on the 3rd. The deposit is £1,080. Water is included in the rent; electricity is paid by the tenant. Subletting is prohibited. The tenant may end the lease with two months' written notice."
  replies:
    - input: Which bills are on me?
      output: |
        ⟦Electricity¦Water⟧ is yours to pay. <gap>The summary makes no mention of ⟦broadband¦the water bill⟧.</gap>
    - input: What about the security money, how much and when do I get it back?
      output: |
        <gap>I wasn't able to find ⟦when the deposit is returned¦the amount of the deposit⟧.</gap>
    - input: What day do I need to pay by?
      output: |
        The ⟦3rd¦1st⟧ of each month.
    - input: My cousin Ilse wants to rent the place off me for August. That's allowed, isn't it?
      output: |
        ⟦No, the lease forbids¦Yes, the lease allows⟧ subletting to Ilse for August.
- context:
    - "Lemon barley soup serves four. Soften one onion in olive oil, add 150 g pearl barley and 1.2 litres of vegetable stock, then simmer for 40 minutes. Stir in the juice of two lemons off the heat. It keeps for three days in the fridge."
  replies:
    - input: Can I make this ahead?
      output: |
        <gap>The recipe doesn't say how long it lasts in the ⟦freezer¦fridge⟧.</gap>
    - input: How many does it feed, and is it fattening?
      output: |
        <gap>No ⟦calorie count¦number of servings⟧ is provided.</gap> It's made with ⟦150 g¦250 g⟧ of pearl barley.
    - input: How long on the stove once the liquid's in?
      output: |
        ⟦40¦25⟧ minutes.
    - input: I've got three lemons and a kilo of barley. Enough?
      output: |
        Yes, your ⟦three¦four⟧ lemons and kilo of barley are plenty. The recipe needs only ⟦two lemons¦one lemon⟧ and 150 g of barley.
- context:
    - "STAT 214 syllabus. The grade is 30% homework, 25% midterm and 45% final exam. Homework is due on Thursdays at noon; late work loses 10% per day. Calculators are permitted in exams, but notes are not. Office hours are on Mondays from 14:00 to 16:00 in room B12."
  replies:
    - input: Tell me about the last test of the term.
      output: |
        <gap>The syllabus doesn't state ⟦the date of the final¦how much the final counts for⟧.</gap>
    - input: How can I get hold of the instructor?
      output: |
        Office hours are ⟦Mondays¦Thursdays⟧, 2 to 4 pm. <gap>I don't see ⟦an e-mail address¦a room number⟧ anywhere.</gap>
    - input: Can I bring a cheat sheet?
      output: |
        ⟦No. Notes aren't allowed.¦Yes. One page is allowed.⟧
    - input: I handed in problem set 5 a day late. How bad is it?
      output: |
        Being one day late costs you 10% on problem set ⟦5¦6⟧.
- context:
    - |
      {"device": "Hallway thermostat", "model": "Emberlin T3", "online": true, "mode": "heat", "current_temp_c": 18.5, "target_temp_c": 21, "battery_percent": 34, "child_lock": false, "firmware": "4.2.1", "schedule": [{"name": "Morning", "starts": "06:30", "target_c": 21}, {"name": "Night", "starts": "22:30", "target_c": 16}], "last_seen": "two minutes ago", "wifi_network": "Home upstairs"}
  replies:
    - input: What's it like in the house right now?
      output: |
        <gap>The device report has no ⟦humidity¦temperature⟧ reading.</gap>
    - input: Is the software up to date?
      output: |
        <gap>I can't determine ⟦whether an update is available¦which firmware it's running⟧ from this data.</gap> The thermostat is ⟦online¦offline⟧.
    - input: How much juice is left?
      output: |
        **Battery:** ⟦34%¦43%⟧
    - input: The buttons are locked so my toddler can't mess with it, right?
      output: |
        ⟦No, the child lock is currently off¦Right, the child lock is currently on⟧.
- context:
    - "Pawhaven pet insurance covers accidents and illness up to $6,000 a year, with a $150 excess per claim. Pre-existing conditions are excluded. Illness cover starts 14 days after purchase. Submit claims in the app within 60 days of treatment, attaching the vet's itemised invoice."
  replies:
    - input: What's left out of the cover?
      output: |
        <gap>I can't confirm from the wording provided whether ⟦dental cleaning is¦pre-existing conditions are⟧ covered.</gap>
    - input: How do I get my money back after a vet visit?
      output: |
        Claim in the app and attach ⟦the itemised invoice¦your pet's full medical history⟧. <gap>The policy text leaves out ⟦how long payment takes¦the deadline for claiming⟧.</gap>
    - input: What's my deductible?
      output: |
        $150 per ⟦claim¦year⟧.
    - input: Biscuit had asthma before we signed up. Will you pay for her inhalers?
      output: |
        <none>I'm sorry to be the bearer of bad news.</none> Because Biscuit's ⟦asthma¦diabetes⟧ began before you signed up, it's excluded as pre-existing.
- context:
    - "The Greyfield Museum of Clocks is open Tuesday to Sunday, 10:00 to 17:00, and closed on Mondays. Adults pay $12 and students $7. Entry is free on the first Sunday of the month. Photography without flash is allowed. Guided tours start at 11:00 and 14:00."
  replies:
    - input: Any cheaper tickets?
      output: |
        <gap>A rate for ⟦seniors¦students⟧ isn't mentioned.</gap> Entry is free on the ⟦first¦last⟧ Sunday of each month.
    - input: Can someone show us around?
      output: |
        Yes, there are guided tours. <gap>I have no information about ⟦how long they last¦when they start⟧.</gap>
    - input: OK to take pictures?
      output: |
        Yes, ⟦without flash¦with or without flash⟧.
    - input: We're coming Monday at 11 for the tour. That works, doesn't it?
      output: |
        ⟦Sadly not, as the museum is shut on Mondays¦It does, there's a tour on Monday at 11⟧.
- context:
    - "Incident 4417. On 12 June the checkout service was unavailable from 09:14 to 09:52 UTC. The cause was an expired TLS certificate on the payment gateway. About 2,300 orders failed, and no customer data was lost. The platform team will add certificate expiry alerts by 30 June."
  replies:
    - input: What was the damage?
      output: |
        <gap>The report doesn't quantify ⟦the lost revenue¦the failed orders⟧.</gap> ⟦No¦Some⟧ customer data was lost.
    - input: Why did it go down, and who noticed?
      output: |
        <gap>The write-up never says ⟦who detected the outage¦what caused the outage⟧.</gap>
    - input: Just the window and the reason.
      output: |
        **Window:** 09:14–⟦09:52¦10:52⟧ UTC
        **Cause:** expired ⟦TLS certificate¦API key⟧
    - input: A customer, Dovetail Prints, says they couldn't pay at 09:30 UTC on 12 June. Related?
      output: |
        The failed payment that Dovetail Prints reported at ⟦09:30¦09:40⟧ UTC falls inside that day's checkout outage.
- context:
    - "Lumo Mobile's Roam plan costs £16 a month for 25 GB, with unlimited calls and texts. Unused data does not roll over. Up to 10 GB a month can be used in the EU at no extra cost. Tethering is allowed. An extra 5 GB costs £4."
  replies:
    - input: Will my phone work abroad?
      output: |
        <gap>I've got nothing on roaming in ⟦Canada¦the EU⟧, sorry.</gap>
    - input: What happens when I run out of internet?
      output: |
        You can buy another ⟦5 GB¦10 GB⟧. <gap>The plan details don't tell me ⟦whether your speed drops¦what that top-up costs⟧.</gap>
    - input: Can I use it as a hotspot for my laptop?
      output: |
        ⟦Yes.¦No.⟧
    - input: I have 7 GB left this month, so I'll get to keep that for next month?
      output: |
        ⟦No, your leftover 7 GB won't¦Yes, your leftover 7 GB will⟧ carry over.
- context:
    - "Dwarf tomato 'Copper Bell'. Sow indoors in March, 5 mm deep. Seeds germinate in 7 to 10 days at 20 °C. Plant out after the last frost, 40 cm apart, in full sun. Plants reach 50 cm and need no staking. Suitable for containers."
  replies:
    - input: How long do these take?
      output: |
        <gap>The packet gives no time to ⟦harvest¦germination⟧.</gap>
    - input: How do I look after them outside?
      output: |
        Give them ⟦full sun¦partial shade⟧. <gap>There's no guidance on ⟦feeding¦spacing⟧.</gap>
    - input: How tall do they get?
      output: |
        ⟦50¦40⟧ cm.
    - input: I only have pots on a sunny fourth-floor balcony. Will they do?
      output: |
        Yes, 'Copper Bell' suits containers, so pots on your sunny ⟦fourth¦second⟧-floor balcony will do. You ⟦won't¦will⟧ need stakes.
- context:
    - "Job posting: Warehouse Planner at Norrow Freight, based in Keldwick. The role is hybrid, with three days a week on site. Salary is $58,000 to $66,000. Applicants need two years of logistics experience; a degree is not required. Applications close on 18 October."
  replies:
    - input: What's the package like?
      output: |
        <gap>The ad doesn't list ⟦any benefits¦a salary range⟧.</gap>
    - input: I'd be moving from overseas. What should I know?
      output: |
        The job is based in Keldwick. <gap>It's unclear from the posting ⟦whether they sponsor visas¦how many days you'd be on site⟧.</gap>
    - input: Last day to send my CV?
      output: |
        ⟦18¦28⟧ October.
    - input: Never went to college, but I've done five years in logistics. Should I bother?
      output: |
        Yes, your ⟦five¦seven⟧ years in logistics exceed the two they ask for. A degree ⟦isn't required¦is preferred but isn't required⟧.
- context:
    - |
      sku, product, colour, price, units in stock, warehouse
      D-101, Alder standing desk, oak, $420, 14, North Depot
      D-102, Alder standing desk, black, $395, 0, North Depot
      C-210, Pivot task chair, grey, $185, 52, Harbour Depot
      L-330, Arc desk lamp, brass, $48, 7, Harbour Depot
  replies:
    - input: What's the situation with the black desk?
      output: |
        It's ⟦out of stock¦in stock⟧. <gap>The sheet has no ⟦restock date¦price⟧ for it.</gap>
    - input: Details on the chair?
      output: |
        <gap>The chair's ⟦weight limit¦colour⟧ isn't recorded in this file.</gap>
    - input: How many lights have we got left?
      output: |
        ⟦7¦14⟧
    - input: Tolland Architects want 20 task chairs. Can we fill that?
      output: |
        Yes, there are 52 in stock, enough for the ⟦20¦30⟧ that Tolland Architects want. They're at ⟦Harbour¦North⟧ Depot.
- context:
    - "Pinecleft Campground has 36 tent pitches at $22 a night and is open from May to September. Campfires are banned all season, though gas stoves may be used. Quiet hours run from 22:00 to 7:00. Drinking water and hot showers are available beside the ranger hut."
  replies:
    - input: What facilities are there?
      output: |
        There's drinking water by the ranger hut. <gap>I didn't come across anything about ⟦electric hookups¦showers⟧.</gap>
    - input: How much for a tent, and for a camper van?
      output: |
        <gap>Pricing for ⟦camper vans¦tents⟧ is missing from the information I was given.</gap>
    - input: Can we burn some logs and toast marshmallows?
      output: |
        ⟦No, fires are banned.¦Yes, until 22:00.⟧
    - input: We'd like to come on 12 July with one tent and our gas burner.
      output: |
        The campground is open on ⟦12¦21⟧ July, and your gas burner is allowed. A pitch is ⟦$22¦$36⟧ a night.
- context:
    - "Release notes, Inkmoth 5.3. This version adds PDF export and a dark theme, and fixes a crash when pasting large tables. Support for 32-bit Windows has been removed. Files saved in 5.3 still open in 5.0 and later. The update is free for all version 5 licence holders."
  replies:
    - input: What formats can I save out to now?
      output: |
        <gap>The notes say nothing about ⟦EPUB¦PDF⟧ export.</gap>
    - input: What's in the new version and when did it land?
      output: |
        It brings ⟦a dark theme¦live co-editing⟧, among other changes. <gap>I can't find ⟦a release date¦any bug fixes⟧ in the notes.</gap>
    - input: I own v5. Do I have to pay for this?
      output: |
        ⟦No, it's free.¦Yes, a small upgrade fee.⟧
    - input: My coworker Anouk is stuck on 5.1. Can she read what I make in 5.3?
      output: |
        Yes, Anouk can open your 5.3 files in her ⟦5.1¦5.2⟧.
- context:
    - "Returns at Thistle & Loom: send unworn items back within 45 days of delivery for a full refund. Return postage is free with our prepaid label. Sale items can be exchanged but not refunded. Refunds reach the original payment method within seven business days of our receiving the parcel."
  replies:
    - input: What are my options for sending something back?
      output: |
        Unworn items can go back within ⟦45¦30⟧ days of delivery. <gap>The policy doesn't go into ⟦in-store returns¦who pays the postage⟧.</gap>
    - input: Are any purchases treated differently?
      output: |
        <gap>I'm not seeing a rule for ⟦personalised¦sale⟧ items.</gap> <none>Which item did you have in mind?</none>
    - input: How soon do I see my money once you've got it?
      output: |
        Within ⟦seven¦three⟧ business days.
    - input: Got a scarf in your sale and hate it. I get my cash back, I assume?
      output: |
        ⟦Unfortunately not, but you can exchange the scarf¦Yes, you'll get a full refund on the scarf⟧.
- context:
    - "Minutes, Larkhill Allotment Society, 6 February. Members voted 19 to 4 to raise the annual plot fee from £35 to £42, starting in April. The proposal to keep bees was postponed to the May meeting. The treasurer will obtain three quotes for repairing the east gate."
  replies:
    - input: What's happening with the broken entrance?
      output: |
        <gap>The minutes don't record ⟦what the gate repair will cost¦who is getting quotes for the gate⟧.</gap>
    - input: Tell me about the price rise.
      output: |
        The plot fee goes up to ⟦£42¦£45⟧. <gap>⟦The reason for the increase¦The vote count⟧ wasn't noted.</gap>
    - input: Did the hives get the go-ahead?
      output: |
        ⟦Not yet. Postponed to May.¦Yes. Approved 19 to 4.⟧
    - input: So everybody was in favour of paying more?
      output: |
        ⟦No, four members voted against¦Yes, the vote was unanimous⟧. The new fee starts in ⟦April¦May⟧.
- context:
    - "Vantry Car Hire. Drivers must be at least 21, and those under 25 pay a surcharge of $15 a day. Mileage is unlimited. Return the car with a full tank or pay a $40 refuelling fee. A child seat is $8 a day. We hold a $300 deposit on a credit card."
  replies:
    - input: What extras can I add and what do they cost?
      output: |
        <gap>I don't have a price for ⟦a second driver¦a child seat⟧.</gap>
    - input: We're planning a long road trip. Any restrictions?
      output: |
        <gap>These terms don't spell out whether ⟦you can cross the border¦mileage is capped⟧.</gap> Bring the car back full to avoid a ⟦$40¦$15⟧ fee.
    - input: How much gets blocked on my card?
      output: |
        **Deposit:** ⟦$300¦$500⟧
    - input: I'm 23. Can I get a car for the weekend?
      output: |
        Yes, at ⟦23¦22⟧ you're old enough to hire. You'll pay an extra $15 ⟦a day¦for the whole rental⟧ as you're under 25.
- context:
    - "Orlan Ceramics reported third-quarter revenue of $48 million, up 6% on a year earlier. Tile sales grew 11%, while tableware sales fell 3%. The company opened a second kiln site in Vessby and now employs 610 people. The board declared a dividend of 12 cents a share."
  replies:
    - input: How did they do on the top and bottom line?
      output: |
        <gap>The excerpt doesn't report ⟦net profit¦revenue⟧ for the quarter.</gap>
    - input: What do shareholders get?
      output: |
        The board declared a dividend. <gap>Its ⟦payment date¦amount per share⟧ is not disclosed here.</gap>
    - input: Headcount?
      output: |
        ⟦610¦160⟧.
    - input: Why did both product lines grow?
      output: |
        ⟦Only tiles grew, by 11%, while tableware fell 3%¦Both lines grew, tiles by 11% and tableware by 3%⟧. <gap>The report gives no reasons.</gap>
- context:
    - "Little Acorns Nursery takes children from 6 months to 4 years, on weekdays from 7:30 to 18:00. A full day is £62, including lunch and snacks. Parents supply nappies. Children must stay at home for 48 hours after vomiting. Late collection costs £10 per quarter of an hour."
  replies:
    - input: What are your rates?
      output: |
        <gap>I'm afraid the ⟦half-day¦full-day⟧ rate isn't in my materials.</gap>
    - input: What's the deal when kids are ill?
      output: |
        <gap>The handbook extract doesn't tell me how long to keep a child home after ⟦chickenpox¦vomiting⟧.</gap> <none>Feel free to ask the staff.</none>
    - input: Do I need to pack food for a full day?
      output: |
        No, ⟦lunch and snacks are¦breakfast, lunch and snacks are⟧ included.
    - input: Teo is 8 months old and I'd need Tuesdays and Thursdays. Is he too young?
      output: |
        No, at ⟦8¦10⟧ months Teo is old enough. We're open on both your days, from 7:30 to ⟦18:00¦19:00⟧.
- context:
    - |
      {"event": "The Paper Lanterns, Autumn Tour", "venue": "Old Granary Hall", "date": "14 November", "doors_open": "19:00", "minimum_age": 16, "tickets": [{"type": "Standing", "price": "$32", "available": true}, {"type": "Balcony seat", "price": "$46", "available": false}], "re_entry_allowed": false, "cloakroom": "$3 per item, card only", "support_act": "June Harbour"}
  replies:
    - input: What are the timings on the night?
      output: |
        <gap>The listing doesn't indicate when ⟦the show ends¦the doors open⟧.</gap>
    - input: Anything I should know about the place?
      output: |
        It's at Old Granary Hall. <gap>I have no word on whether there's a ⟦bar¦cloakroom⟧.</gap>
    - input: Can I pop outside and come back in?
      output: |
        ⟦No re-entry.¦Yes, with a wristband.⟧
    - input: My niece is 17 and we'd like to sit down. Possible?
      output: |
        At ⟦17¦18⟧, your niece meets the age limit. Balcony seats are ⟦unavailable¦available⟧, and standing tickets are $32.
- context:
    - "To reset your Corvane password, choose Forgot password on the sign-in page. We e-mail a link that is valid for 20 minutes. New passwords need at least 12 characters. Five failed sign-ins lock the account for one hour. Support staff cannot see or set your password."
  replies:
    - input: What are the rules for picking a new one?
      output: |
        <gap>The article doesn't specify ⟦whether symbols are required¦a minimum length⟧.</gap>
    - input: I can't get in. Help?
      output: |
        Choose **Forgot password** on the sign-in page and you'll get a link by ⟦e-mail¦text⟧. <gap>I couldn't locate anything on ⟦how soon the link arrives¦how long the link works⟧.</gap>
    - input: Can one of your people just tell me what it is?
      output: |
        ⟦No, they can't see it.¦Yes, after an ID check.⟧
    - input: I got it wrong five times on my tablet and now nothing works.
      output: |
        Those five failed attempts on your ⟦tablet¦laptop⟧ locked the account. The lock lasts ⟦an hour¦20 minutes⟧.
- context:
    - "The Stennow Lighthouse was built in 1871 from local granite and stands 34 metres tall. Its oil lamp was replaced with an electric one in 1932. The last keeper left in 1988, when the light was automated. It remains in service, and its beam is visible for 21 nautical miles."
  replies:
    - input: Who put it up, and when?
      output: |
        <gap>The passage doesn't identify ⟦the builder¦the year of construction⟧.</gap>
    - input: Tell me about the last person who worked there.
      output: |
        <gap>The text doesn't reveal ⟦the last keeper's name¦when the last keeper left⟧.</gap> The light is now ⟦automated¦solar powered⟧.
    - input: How high is it?
      output: |
        ⟦34¦21⟧ metres.
    - input: When was it shut down for good?
      output: |
        ⟦It wasn't shut down, only automated,¦It was shut down for good⟧ in 1988.
- context:
    - "Expenses policy. Meals on business trips are reimbursed up to $55 a day; alcohol is never reimbursed. Use of a private car is paid at 48 cents a mile. Receipts are needed for any item over $20. Submit claims within 30 days of the trip's end."
  replies:
    - input: What are the spending caps when I travel?
      output: |
        <gap>No cap for ⟦hotels¦meals⟧ appears in this section.</gap>
    - input: I'm driving myself to the client. What can I get back?
      output: |
        Using your own car is reimbursed. <gap>I don't have anything about ⟦tolls¦the rate per mile⟧, though.</gap>
    - input: Will the company pay for a beer with dinner?
      output: |
        ⟦No, never.¦Yes, within the $55.⟧
    - input: I lost the slip for a $14 sandwich in Denver. Is that a problem?
      output: |
        No, your ⟦$14¦$18⟧ sandwich in Denver doesn't need a receipt. They're only required above ⟦$20¦$25⟧.
- context:
    - "The Ridgeback E4 e-bike has a range of up to 90 km and weighs 22 kg. The battery is removable and charges fully in five hours. Motor assistance cuts out at 25 km/h. The rear rack carries up to 18 kg. Mudguards and lights come as standard."
  replies:
    - input: What's in the box?
      output: |
        Mudguards come as standard. <gap>The spec sheet doesn't say if ⟦a lock is¦lights are⟧ included.</gap>
    - input: How much can it carry?
      output: |
        <gap>I lack a figure for ⟦the maximum rider weight¦the rack's load limit⟧.</gap>
    - input: How far, how heavy?
      output: |
        **Range:** up to ⟦90¦120⟧ km
        **Weight:** ⟦22¦18⟧ kg
    - input: I live on the third floor with no socket in the shed. Do I have to lug the whole thing up to plug it in?
      output: |
        No, you can take the battery off and carry just that to the ⟦third¦fifth⟧ floor. A full charge takes ⟦five¦three⟧ hours.
- context:
    - "Notice from Calder Vale Water: supply to Birch Road and Tanner's Row will be off on Wednesday 9 April from 9:00 to 15:00 while we replace a valve. Bottled water will be handed out at the Scout hall. Afterwards, run the cold tap for five minutes. There is no need to boil the water."
  replies:
    - input: What are you doing for the people affected?
      output: |
        <gap>The notice contains nothing about ⟦compensation¦bottled water⟧.</gap>
    - input: What's going on next Wednesday?
      output: |
        The water will be off from 9:00 to ⟦15:00¦17:00⟧ on two streets. <gap>They haven't said ⟦whether the roads will close¦what work is being done⟧.</gap>
    - input: When is it back on?
      output: |
        ⟦3 pm¦5 pm⟧ on 9 April.
    - input: I'm at 27 Birch Road. How long do we have to boil it for afterwards?
      output: |
        ⟦You don't need to boil it; just run the cold tap¦Boil it⟧ for five minutes once the supply returns to 27 Birch Road.
- context:
    - "Harbour Lords is a board game for 2 to 5 players and takes about 60 minutes. Each player starts with six coins and one ship. On your turn, either sail or trade, but not both. The first to build four warehouses wins. The youngest player goes first."
  replies:
    - input: Would this suit a family evening?
      output: |
        It takes ⟦2 to 5¦2 to 6⟧ players. <gap>The rules I have omit ⟦a recommended age¦the playing time⟧.</gap>
    - input: How does it end?
      output: |
        <gap>This excerpt doesn't describe ⟦any tie-breaker¦how to win⟧.</gap>
    - input: Who starts?
      output: |
        The ⟦youngest¦oldest⟧ player.
    - input: I just moved my ship by sailing, so now I get to trade as well, right?
      output: |
        ⟦No, having sailed, you can't¦Right, having sailed, you can⟧ also trade this turn.
- context:
    - "Saffron Yard serves dinner Wednesday to Sunday from 17:30. We take bookings for up to eight people online; larger groups must e-mail events@example.com. You may bring your own wine for a $15 corkage fee. A vegan menu is available. We accept cards only, not cash."
  replies:
    - input: Can you handle special diets?
      output: |
        <gap>I can't verify from what's here whether there are ⟦halal¦vegan⟧ dishes.</gap>
    - input: Could we bring a few things of our own for a birthday?
      output: |
        You're welcome to bring wine. <gap>I'm missing details on ⟦bringing a cake¦the corkage fee⟧.</gap>
    - input: Can I pay with banknotes?
      output: |
        ⟦Cards only, sorry.¦Yes, cash is fine.⟧
    - input: There'll be eleven of us on Friday. How do I get a table?
      output: |
        For your party of ⟦eleven¦twelve⟧ on Friday, e-mail events@example.com. Online booking stops at ⟦eight¦ten⟧ people.
- context:
    - |
      team, played, won, drawn, lost, points, home ground
      Ashby Rovers, 10, 7, 2, 1, 23, Kiln Field
      Port Merrin, 10, 6, 1, 3, 19, The Saltings
      Dunlow Athletic, 10, 3, 3, 4, 12, Station Park
      Westcombe Town, 10, 0, 2, 8, 2, Orchard Lane
  replies:
    - input: How's Port Merrin's season going?
      output: |
        They have ⟦19¦23⟧ points from ten games. <gap>The standings don't include ⟦goals scored¦their number of defeats⟧.</gap>
    - input: I want to go and watch Dunlow. Where and when?
      output: |
        <gap>I have no data on Dunlow Athletic's ⟦next fixture¦home ground⟧.</gap>
    - input: Who's top?
      output: |
        ⟦Ashby Rovers¦Port Merrin⟧.
    - input: Ashby are still unbeaten, aren't they?
      output: |
        ⟦No, they've lost once¦Yes, they're unbeaten⟧ in ten matches.
- context:
    - "A trial at the Welmont Sleep Centre followed 180 adults for eight weeks. Those who used a dawn-simulating lamp fell asleep 12 minutes sooner on average than the control group. Total sleep time did not differ between the groups. Shift workers were excluded. The lamp's maker funded the study."
  replies:
    - input: How trustworthy is this?
      output: |
        The trial followed ⟦180¦280⟧ adults. <gap>The abstract doesn't disclose ⟦whether it was peer reviewed¦who paid for it⟧.</gap>
    - input: What else did they find?
      output: |
        <gap>Results for ⟦daytime mood¦total sleep time⟧ aren't reported.</gap>
    - input: How long did it run?
      output: |
        ⟦Eight¦Twelve⟧ weeks.
    - input: I'm a nurse on rotating night shifts. Were people like me in it?
      output: |
        No, as a ⟦nurse¦paramedic⟧ on rotating nights you count as a shift worker, and they were left out.
- context:
    - "Resident parking permits in Elsworth cost $70 a year for a first vehicle and $130 for a second. Apply online with proof of address and the vehicle registration. Permits are digital, so there is nothing to display. Electric vehicles are exempt from the fee. A permit does not guarantee a space."
  replies:
    - input: How do I get one and how long does it take?
      output: |
        Apply ⟦online¦at the town hall⟧. <gap>The page offers no information on ⟦processing times¦the documents you need⟧.</gap>
    - input: What are all the prices?
      output: |
        <gap>I wasn't given the cost of a ⟦visitor¦second-vehicle⟧ permit.</gap>
    - input: Do I stick something on the windscreen?
      output: |
        ⟦No, it's digital.¦Yes, the printed permit.⟧
    - input: Just moved to Quarry Street with one petrol hatchback. What do I owe?
      output: |
        A permit for your petrol ⟦hatchback¦van⟧ is $70 a year. It ⟦doesn't guarantee¦guarantees⟧ you a space on Quarry Street.
- context:
    - "Streamlark Basic is $6 a month, with adverts and one screen at a time. Plus is $13 a month, with no adverts, four screens and offline downloads. New customers get a 14-day free trial. If you cancel, you keep access until the end of the billing period."
  replies:
    - input: What do I get if I upgrade?
      output: |
        Plus gives you ⟦four¦six⟧ screens and no adverts. <gap>I can't say whether it includes ⟦4K video¦downloads⟧, as my sources don't cover that.</gap>
    - input: Any way to pay less or try it first?
      output: |
        <gap>There isn't anything in the help text about ⟦an annual discount¦a free trial⟧.</gap>
    - input: Does the cheap one have commercials?
      output: |
        ⟦Yes, it does.¦No, it doesn't.⟧
    - input: My billing period ends on the 26th. If I quit today do I get cut off right away?
      output: |
        No, you can keep watching until the ⟦26th¦28th⟧.
- context:
    - "Forklift safety at the Dunmarsh site. Only staff with a current operator card may drive; cards are renewed every three years. Check the brakes, horn and forks before each shift. The indoor speed limit is 8 km/h. Passengers are never permitted. Report any collision to the shift supervisor immediately."
  replies:
    - input: How fast can I go?
      output: |
        <gap>An ⟦outdoor¦indoor⟧ speed limit isn't set out in this procedure.</gap>
    - input: What do I need to know about keeping my ticket valid?
      output: |
        You need a current operator card to drive. <gap>The document is silent about ⟦who pays for renewal¦how often it's renewed⟧.</gap>
    - input: Who do I tell if I hit something?
      output: |
        The shift supervisor, ⟦straight away¦by the end of the day⟧.
    - input: Giving Marek a lift to bay 4 is OK as long as I go slowly, yes?
      output: |
        ⟦No, you can't take Marek to bay 4, however slowly you go¦Yes, you can take Marek to bay 4 if you stay under 8 km/h⟧.
- context:
    - |
      {"location": "Mount Averil ski area", "date": "Saturday 18 January", "summit_temp_c": -9, "base_temp_c": -2, "new_snow_cm": 15, "lifts_open": 7, "lifts_total": 9, "closed_lifts": ["Eagle Chair", "North T-bar"], "closure_reason": "high wind", "night_skiing": false, "day_pass": {"adult": "$74", "child": "$38"}, "road": "open, chains required", "rental_shop": "open until 17:00"}
  replies:
    - input: What's the story with Eagle Chair?
      output: |
        It's ⟦closed¦running⟧. <gap>The feed doesn't tell us ⟦when it will reopen¦the reason for any closure⟧.</gap>
    - input: How are conditions up there?
      output: |
        <gap>I don't have a number for ⟦total snow depth¦fresh snowfall⟧.</gap> It's ⟦-9¦-2⟧ °C at the summit.
    - input: Ticket prices?
      output: |
        **Adult:** ⟦$74¦$47⟧
        **Child:** $38
    - input: We're driving up from Holm in a minivan. Can we get through?
      output: |
        Yes, the road is open for your drive from ⟦Holm¦Halden⟧. Chains are ⟦required¦optional⟧ for the minivan.
- context:
    - "The Brightwell Fund gives grants of £500 to £5,000 to community groups in Harrowdale. Individuals cannot apply. Grants may pay for equipment and venue hire, but not salaries. The next round closes on 1 September, and decisions are sent within six weeks. Money must be spent within a year."
  replies:
    - input: What can the money go on?
      output: |
        Equipment is eligible. <gap>The guidelines don't clarify whether ⟦travel costs¦salaries⟧ qualify.</gap>
    - input: What happens after we send the form?
      output: |
        <gap>I've found no indication of ⟦whether you can appeal a refusal¦how long a decision takes⟧.</gap>
    - input: What's the most we could get?
      output: |
        ⟦£5,000¦£50,000⟧
    - input: Our Harrowdale community choir needs £1,800 for a keyboard. Does that fit?
      output: |
        Yes, ⟦£1,800¦£1,600⟧ for your choir's keyboard is within the range, and equipment is allowed. Apply by 1 ⟦September¦December⟧.
- context:
    - "Cobalt Vault takes a snapshot of your database every six hours and keeps each one for 35 days. Snapshots are encrypted with AES-256. A restore always creates a new instance and never overwrites the existing one. Only users with the Owner role can start a restore."
  replies:
    - input: Our auditor is asking how the backups are protected and where they live.
      output: |
        <gap>The documentation doesn't name the ⟦storage region¦encryption standard⟧.</gap>
    - input: What's involved in rolling back?
      output: |
        A restore creates a new instance. <gap>I'm unable to say ⟦how long it takes¦which role can start one⟧ based on this page.</gap>
    - input: How far back can I go?
      output: |
        ⟦35¦90⟧ days.
    - input: Restoring will wipe what's in orders-prod now, so I should warn the team, right?
      output: |
        ⟦No, a restore won't overwrite¦Right, a restore will overwrite⟧ orders-prod. You need the ⟦Owner¦Admin⟧ role to start it.
- context:
    - "From the Hollin Movers quote: two movers and one van on 22 May, arriving at 8:00, for a fixed price of $780. Dismantling beds is included. Packing is not included, but can be added for $160. A 20% deposit secures the date, and the balance is due on completion."
  replies:
    - input: What do I get for the money?
      output: |
        You get ⟦two¦three⟧ movers and a van. <gap>The quote makes no reference to ⟦insurance¦dismantling beds⟧.</gap>
    - input: How and when do I pay?
      output: |
        <gap>Sorry, I don't know ⟦which payment methods they accept¦when the balance is due⟧.</gap>
    - input: What time do they show up?
      output: |
        ⟦8 am¦9 am⟧, 22 May.
    - input: Great, so for the $780 they box up my kitchen too?
      output: |
        ⟦No, packing is $160 on top of¦Yes, packing is part of⟧ the $780.
- context:
    - "Giving blood at the Redmoor Donor Centre. Donors must be aged 17 to 70 and weigh at least 50 kg. Wait four months after a tattoo or piercing. Eat a meal beforehand and bring photo ID. The visit takes about an hour. Walk-ins are accepted on Saturdays only."
  replies:
    - input: Is there anything that would make me have to hold off?
      output: |
        <gap>The guidance I can see doesn't mention a waiting period after ⟦foreign travel¦a piercing⟧.</gap>
    - input: How should I prepare, and what about afterwards?
      output: |
        ⟦Have a meal¦Avoid eating⟧ before you come. <gap>I don't have any advice on ⟦exercising afterwards¦what to bring⟧.</gap>
    - input: Can I just turn up without booking?
      output: |
        Only on ⟦Saturdays¦Sundays⟧.
    - input: I'm 34, 62 kg, and got inked two months ago. Am I good to go?
      output: |
        Not yet: your tattoo was ⟦two¦three⟧ months ago, and the wait is four. At 34 and ⟦62¦68⟧ kg, you do meet the age and weight rules.
