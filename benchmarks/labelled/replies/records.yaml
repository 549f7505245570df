# Written and labelled by a model. Everything in it is made up.
- context:
    - |
      {
        "order_id": "HW-48213",
        "placed_at": "2025-03-04T14:30:00",
        "status": "partially_shipped",
        "currency": "USD",
        "items": [
          {"name": "Linen duvet cover", "color": "sage", "qty": 1, "unit_price_cents": 12900, "status": "in_transit", "eta": "2025-03-10", "final_sale": false},
          {"name": "Waffle bath towel", "color": "ivory", "qty": 4, "unit_price_cents": 1850, "status": "backordered", "eta": null, "final_sale": false},
          {"name": "Wool throw", "color": "rust", "qty": 1, "unit_price_cents": 4990, "status": "delivered", "delivered_on": "2025-03-07", "final_sale": true}
        ],
        "shipping_cents": 0,
        "total_cents": 25290,
        "gift_wrap": false,
        "payment": {"brand": "visa", "last4": "4417", "captured": true}
      }
    - "Returns. Unused items may be sent back within 30 days of delivery for a refund to the original payment method. Final-sale items cannot be returned or exchanged. Backordered items can be cancelled free of charge at any time before they ship."
  replies:
    - input: "Only one thing from my order showed up. Where's the rest?"
      output: |
        <none>Sorry for the worry!</none> Only part of order HW-48213 has shipped so far.

        - **Wool throw:** delivered on ⟦March 7¦March 4⟧.
        - **Duvet cover:** on its way and expected ⟦March 10¦March 12⟧.
        - **Bath towels:** all four are on backorder, ⟦with no arrival date yet¦and should arrive next week⟧.

        If you'd rather not wait for the towels, you can cancel them ⟦at no cost¦for a small fee⟧ before they go out. <none>Would you like me to do that?</none>
    - input: "Can I return the throw? The colour isn't what I hoped."
      output: |
        Unfortunately, no. The wool throw was a final-sale purchase, so it can't be sent back⟦ or swapped¦, though you can swap it for another colour⟧. The duvet cover is different: you can return it unused within 30 days of ⟦receiving it¦placing the order⟧. That refund would go back to your Visa ending in ⟦4417¦4471⟧. <none>I wish I had better news about the throw.</none>
    - input: "Break down what I paid please"
      output: |
        <none>Here's the breakdown:</none>

        | Item | Quantity | Price each |
        |---|---|---|
        | Linen duvet cover | 1 | $129.00 |
        | Waffle bath towel | 4 | ⟦$18.50¦$185.00⟧ |
        | Wool throw | 1 | ⟦$49.90¦$18.50⟧ |

        <derived>The towels come to $74 altogether.</derived> Shipping was ⟦free¦$4.99⟧. Your total of $252.90 ⟦has already been charged¦hasn't been charged yet⟧ to your Visa.

- context:
    - |
      sku,product,store,on_hand,price_usd,restock_date,click_and_collect
      TN-201,Ridgeback 2-person tent,Alder Street,6,189.00,,true
      TN-201,Ridgeback 2-person tent,Quarry Mall,0,189.00,2025-05-19,true
      TN-404,Ridgeback 4-person tent,Alder Street,0,279.00,,true
      TN-404,Ridgeback 4-person tent,Quarry Mall,2,279.00,,true
      SB-110,Dozer down sleeping bag,Alder Street,14,119.50,,true
      SB-110,Dozer down sleeping bag,Quarry Mall,9,119.50,,true
      ST-032,Pocket gas stove,Alder Street,0,34.90,2025-05-23,false
      ST-032,Pocket gas stove,Quarry Mall,21,34.90,,false
      LN-007,Firefly camp lantern,Alder Street,3,22.00,,true
      LN-007,Firefly camp lantern,Quarry Mall,0,22.00,2025-06-02,true
  replies:
    - input: "Do you have the 4 person tent at Alder Street?"
      output: |
        The four-person Ridgeback is out of stock at Alder Street, and ⟦no restock date is listed¦more are due on May 19⟧. Quarry Mall has ⟦two¦nine⟧ left at $279. You ⟦can¦can't⟧ order one for click and collect there. If a smaller tent would do, Alder Street has six of the two-person model for ⟦$189¦$119.50⟧. <none>Let me know which way you're leaning!</none>
    - input: "I need a stove and a sleeping bag from one shop. Which one should I go to, and when does it close?"
      output: |
        Head to **⟦Quarry Mall¦Alder Street⟧**, which has both in stock. 🏕️

        The pocket gas stove is $34.90 and the Dozer ⟦down¦synthetic⟧ sleeping bag is $119.50. <derived>That's $154.40 for the pair.</derived> Alder Street has run out of stoves and expects more on ⟦May 23¦June 2⟧. Note that the stove isn't available for click and collect⟦¦ because of fire regulations⟧.

        <gap>I don't have the stores' closing times.</gap> <none>Happy camping!</none>

- context:
    - |
      {
        "confirmationCode": "LQ7M2P",
        "property": "The Marram Inn",
        "guest": {"firstName": "Ilse", "loyaltyTier": "silver"},
        "stay": {"checkIn": "2025-09-12", "checkOut": "2025-09-15", "checkInFrom": "15:00", "checkOutBy": "10:30"},
        "room": {"type": "queen_garden_view", "floor": null, "adults": 2, "children": 0, "smoking": false},
        "rate": {"nightly": 142.00, "currency": "EUR", "breakfastIncluded": true, "prepaid": false, "paymentDue": "at_checkout"},
        "extras": [
          {"name": "parking", "booked": true, "pricePerNight": 12.00},
          {"name": "airportShuttle", "booked": false, "pricePerTrip": 35.00},
          {"name": "wifi", "booked": true, "pricePerNight": 0}
        ],
        "cancellation": {"freeUntil": "2025-09-10T18:00", "feeAfter": 142.00},
        "specialRequests": null
      }
  replies:
    - input: "Can you send me a summary of my stay?"
      output: |
        Dear Ilse,

        <none>Thank you for getting in touch.</none> You are booked at The Marram Inn from 12 to 15 September under confirmation code LQ7M2P. We have reserved a non-smoking queen room ⟦overlooking the garden¦overlooking the garden on the second floor⟧ for two adults. You may arrive from ⟦3 pm¦1 pm⟧, and we ask that you leave the room by 10:30 am on your last day. The rate is ⟦€142¦£142⟧ a night, with breakfast. Parking is reserved at €12 per night, and Wi-Fi is complimentary.

        ⟦<none>We look forward to welcoming you.</none>¦We look forward to meeting you off the airport shuttle you have booked.⟧

        <none>Kind regards,</none>
        <none>Reservations</none>
    - input: "what happens if I cancel"
      output: |
        It's free to cancel until ⟦6 pm¦8 pm⟧ on September 10. After that, there's a ⟦€142¦€35⟧ fee. You ⟦haven't prepaid¦have already paid⟧ for the room.
    - input: "How much will I owe for room and parking? And can I bring my dog?"
      output: |
        <derived>For three nights, the room and parking add up to €462.</derived> That's based on €142 a night for the room and ⟦€12¦€15⟧ a night for the car. Breakfast ⟦is part of the rate¦is charged separately⟧. You'll settle up when you ⟦check out¦check in⟧.

        <gap>Your booking doesn't say anything about ⟦pets¦the cost of Wi-Fi⟧.</gap> <none>It's worth asking the inn directly.</none>

- context:
    - |
      account_holder: Tobiah Wrenfield
      email: t.wrenfield@example.com
      service: Pixelhearth streaming
      plan: Duo
      billing_cycle: annual
      price: 95.88 USD
      member_since: 2021-11-02
      current_period_end: 2025-11-02
      auto_renew: false
      max_streams: 2
      max_resolution: 1080p
      offline_downloads: true
      ads: false
      two_factor_enabled: false
      backup_email: null
      account_credit: 0.00 USD
    - |
      playback_after_expiry: false
      profiles_and_watchlists_kept_after_expiry: 10 months
      auto_renew_setting_path: Account > Billing
      upgrade_plan: Family
      upgrade_max_streams: 5
      upgrade_max_resolution: 4K
      upgrade_price: 155.88 USD per year
  replies:
    - input: "Am I going to be charged again in November?"
      output: |
        ⟦No, auto-renew is off¦Yes, auto-renew is on⟧ for your Duo plan. Your current year runs through ⟦November 2¦February 11⟧, 2025. If it lapses, you won't be able to watch, but we'll hold on to your profiles and watchlists for ⟦ten months¦two years⟧. You can manage renewal by opening **Account** and then **Billing**. <none>Anything else on your mind?</none>
    - input: "Why can't I get 4K, and what would it take?"
      output: |
        <none>Good question!</none> Your Duo plan tops out at ⟦1080p¦720p⟧. For 4K you'd want Family, at $155.88 per year⟦¦ after a free trial month⟧. <derived>That's $60 a year more than you pay now.</derived> It also takes you from two streams to ⟦five¦six⟧. You have ⟦no credit¦$10 in credit⟧ on your account to put toward it.

        <none>Want to talk through the switch?</none>

- context:
    - |
      {"tool": "get_forecast", "location": "Port Ellery", "units": {"temp": "C", "wind": "km/h", "rain": "mm"},
       "days": [
        {"date": "2025-06-13", "weekday": "Fri", "condition": "partly_cloudy", "high": 22, "low": 13, "precip_prob": 0.1, "rain": 0, "wind": 12, "uv_index": 6, "sunset": "21:04"},
        {"date": "2025-06-14", "weekday": "Sat", "condition": "thunderstorms", "high": 19, "low": 14, "precip_prob": 0.85, "rain": 18, "wind": 46, "uv_index": 2, "sunset": "21:05"},
        {"date": "2025-06-15", "weekday": "Sun", "condition": "clear", "high": 25, "low": 11, "precip_prob": 0.05, "rain": 0, "wind": 8, "uv_index": 8, "sunset": "21:05"}
       ],
       "alerts": [{"type": "high_wind", "level": "yellow", "starts": "2025-06-14T13:00", "ends": "2025-06-14T20:00"}],
       "pollen": null}
  replies:
    - input: "Saturday or Sunday for a picnic?"
      output: |
        Sunday looks like the better day! ☀️ Expect clear skies, a high of ⟦25°C¦22°C⟧ and just a 5% chance of rain. The UV index will reach ⟦8¦6⟧ that day.

        Saturday brings thunderstorms, with an ⟦85%¦18%⟧ chance of getting wet. There's also a yellow ⟦wind¦flood⟧ warning that day from 1 pm to 8 pm.

        <none>Have a wonderful picnic!</none>
    - input: "Friday forecast, and how's the pollen?"
      output: |
        Friday in Port Ellery will be ⟦partly cloudy¦foggy⟧, ranging from 13 to 22 degrees. Winds will be around 12 ⟦km/h¦mph⟧, and the sun goes down at 9:04 pm. ⟦<gap>No pollen reading is available.</gap>¦Pollen levels will be low.⟧

- context:
    - |
      Invoices for Brindle & Oak Joinery, as of 2025-04-22

      | Invoice | Issued | Due | Amount | Paid | Status | Late fee |
      |---|---|---|---|---|---|---|
      | INV-3051 | 2025-01-15 | 2025-02-14 | £860.00 | £860.00 | paid | £0.00 |
      | INV-3088 | 2025-02-17 | 2025-03-19 | £1,240.00 | £500.00 | overdue | £25.00 |
      | INV-3120 | 2025-03-14 | 2025-04-13 | £315.00 | £0.00 | void | £0.00 |
      | INV-3167 | 2025-04-10 | 2025-05-10 | £672.50 | £0.00 | open | £0.00 |
    - "Payment terms. We accept bank transfer and debit card, but not cheques. Quote the invoice number as the payment reference. Nothing is owed on a void invoice. Accounts more than 60 days overdue may be put on hold."
  replies:
    - input: "What do we still owe you?"
      output: |
        You have two invoices outstanding.

        1. **INV-3088** was due on ⟦19 March¦14 February⟧ and is now overdue. You have paid ⟦£500¦£860⟧ of the £1,240, and a £25 late fee applies.
        2. **INV-3167** is for £672.50 and is not due until 10 May.

        <derived>Including the fee, the balance is £1,437.50.</derived> Please pay by bank transfer or ⟦debit card¦cheque⟧, using the ⟦invoice number¦company name⟧ as your reference. <none>Do let us know if anything looks amiss.</none>
    - input: "Why was the March invoice voided? Do I need to pay it?"
      output: |
        No, there is nothing to pay on INV-3120 [2]. It was raised on 14 March for ⟦£315¦£672.50⟧ and has since been voided⟦¦ as a duplicate⟧ [1]. It carries ⟦no¦a £25⟧ late fee [1]. <gap>The records I have don't give ⟦any further background¦its original due date⟧.</gap>
    - input: "Could our account get frozen?"
      output: |
        It ⟦can¦will automatically⟧ be put on hold once a payment is more than 60 days late. <derived>As of 22 April, your overdue invoice is 34 days late, so you haven't reached that point.</derived> The one to clear is ⟦INV-3088¦INV-3051⟧, which is only part-paid. Your April invoice ⟦isn't late¦is also late⟧. <none>I hope that puts your mind at rest.</none>

- context:
    - |
      {
        "ticket": {
          "id": 77310,
          "subject": "CSV export times out on large reports",
          "status": "waiting_on_customer",
          "priority": "high",
          "created_at": "2025-07-08T09:12:00Z",
          "assignee": {"name": "Marisol", "team": "data_platform"},
          "escalated": false,
          "root_cause": null,
          "fix_eta": null,
          "auto_close_on": "2025-07-17",
          "comments": [
            {"author": "Devrin", "role": "agent", "at": "2025-07-08T11:40:00Z", "body": "Reproduced with reports over 50,000 rows. Workaround: export one month at a time."},
            {"author": "Marisol", "role": "agent", "at": "2025-07-10T16:05:00Z", "body": "Please send your workspace ID and a screenshot of the error."}
          ],
          "attachments": []
        }
      }
  replies:
    - input: "Any movement on 77310? It's been days."
      output: |
        <none>I understand the frustration, and thanks for your patience.</none> The ticket is currently waiting on a reply from you. On July 10, ⟦Marisol¦Devrin⟧ asked for your workspace ID and a screenshot of the error. It's marked high priority⟦, but hasn't been¦ and has been⟧ escalated. Please respond soon, as it's set to close automatically on ⟦July 17¦July 27⟧. In the meantime, you can get around the timeout by exporting a single ⟦month¦week⟧ at a time.
    - input: "Do you know what's causing the export bug and when it'll be fixed?"
      output: |
        <none>**Where things stand**</none>

        Devrin ⟦was able¦wasn't able⟧ to recreate the problem. It shows up on reports with more than ⟦50,000¦5,000⟧ rows. ⟦<gap>The ticket doesn't list a cause or a date for the fix.</gap>¦A fix is scheduled for July 17.⟧ Marisol on the ⟦Data Platform¦Billing⟧ team owns the case.

        <none>Sorry I can't be more specific.</none>

- context:
    - |
      Departures from Halden Cross, weekdays
      train;destination;departs;arrives;platform;changes;fare_eur;bikes_allowed;status
      R 412;Lake Orsa;07:45;09:10;3;0;18,40;yes;on_time
      IC 88;Vellmark Central;08:20;10:05;1;0;42,00;no;delayed_15_min
      R 418;Lake Orsa;12:15;14:02;4;1;15,90;yes;on_time
      IC 92;Vellmark Central;14:30;16:15;1;0;36,50;no;cancelled
      R 530;Vellmark Central;15:05;17:50;6;1;24,00;yes;on_time
      R 426;Lake Orsa;18:40;20:05;3;0;18,40;no;on_time
    - |
      cancelled_train_ticket_valid_on: any later service, same day, same destination
      cancelled_train_refund: 100%, at ticket office
      bike_ticket_eur: 4,00
      child_under_6_fare_eur: 0
  replies:
    - input: "I'm booked on the 2:30 to Vellmark. Is it running?"
      output: |
        I'm afraid the 2:30 pm to Vellmark Central has been ⟦cancelled¦delayed by 15 minutes⟧. <none>You have a couple of options:</none>

        - **Take a later train.** Your ticket is good on the 3:05 pm from platform ⟦6¦1⟧. It gets in at 5:50 pm ⟦with one change¦with no changes⟧.
        - **Get your money back.** You can claim a full refund ⟦at the ticket office¦in the app⟧.

        <none>Apologies for the disruption to your day.</none>
    - input: "Which trains to Lake Orsa take bikes, and what does it cost?"
      output: |
        You can bring a bike on the 7:45 am and the ⟦12:15 pm¦6:40 pm⟧. The morning train is direct and costs ⟦€18.40¦€15.90⟧. The midday one is €15.90, but you'll have to change once⟦¦ at Vellmark Central⟧. You'll also need a €4 ticket for the bike. <derived>So the cheapest trip is €19.90 in all.</derived> <none>Enjoy the ride! 🚲</none>

- context:
    - |
      {
        "trackingNumber": "PX90417726",
        "carrier": "Petrel Express",
        "service": "two_day",
        "status": "delivery_failed",
        "weightKg": 3.2,
        "signatureRequired": true,
        "insured": false,
        "dutiesOwedCents": 0,
        "events": [
          {"time": "2025-10-06T17:22", "code": "picked_up", "place": "Norwick"},
          {"time": "2025-10-07T03:48", "code": "arrived_at_hub", "place": "Tamsin Junction"},
          {"time": "2025-10-08T08:05", "code": "out_for_delivery", "place": "Eastmere"},
          {"time": "2025-10-08T13:35", "code": "delivery_failed", "place": "Eastmere", "reason": "recipient_not_home"}
        ],
        "nextAttempt": {"date": "2025-10-09", "window": "09:00-12:00"},
        "pickupPoint": null
      }
    - "Petrel Express makes up to three delivery attempts. After the third, the parcel is held at the depot for seven days and then returned to the sender. Parcels that need a signature are never left at the door; any adult at the address may sign."
  replies:
    - input: "My package was supposed to come today. What happened?"
      output: |
        The courier tried to deliver it at ⟦1:35 pm¦8:05 am⟧ on October 8. Unfortunately, ⟦you weren't home¦they couldn't find the address⟧. They'll be back on October 9 between 9 am and ⟦noon¦5 pm⟧. Someone has to sign for it, so it won't be left outside. That ⟦can be any adult at your address¦has to be you personally⟧. <none>Fingers crossed for the next try!</none>
    - input: "What if I miss them again? Is there anything to pay?"
      output: |
        Petrel Express will try up to three times in total. <derived>With one attempt used, you have two left.</derived> If they all fail, your parcel waits at ⟦the depot¦the Eastmere post office⟧ for a week. After that, it ⟦goes back to the sender¦is disposed of⟧. There are ⟦no duties¦$3.20 in duties⟧ to pay. <gap>I can't see whether there's a charge for redelivery.</gap>
    - input: "Give me the tracking history"
      output: |
        <none>### Tracking history</none>

        - Oct 6, 5:22 pm: collected in ⟦Norwick¦Eastmere⟧
        - Oct 7, ⟦3:48 am¦3:48 pm⟧: reached the Tamsin Junction hub
        - Oct 8, 8:05 am: out for delivery in Eastmere
        - Oct 8, 1:35 pm: delivery attempt unsuccessful

        The parcel weighs 3.2 ⟦kg¦lb⟧ and is travelling by two-day service. It ⟦isn't¦is fully⟧ insured.

- context:
    - |
      employee	team	manager	annual_days	days_taken	days_left	carried_over	remote_eligible	next_leave_start
      Anouk Ferreby	Design	Osric Vale	25	11	14	0	true	2025-08-18
      Jomo Tarrant	Support	Lena Quist	22	19	3	0	false	null
      Priya Holloway	Finance	Osric Vale	25	6	23	4	true	2025-12-22
      Caspar Nyle	Support	Lena Quist	22	22	0	0	false	null
      Wen Ashgrove	Engineering	Dara Moss	28	10	20	2	true	2025-09-01
    - "Leave policy. Requests go to your manager through the staff portal at least two weeks ahead. Up to five unused days may be carried into the next year, and they expire on 31 March. Unused days are not paid out. Sick days do not count against annual leave."
  replies:
    - input: "This is Anouk. How much holiday have I got left and can I roll it over?"
      output: |
        <none>Hi Anouk!</none> You have ⟦14¦11⟧ of your 25 days left. Your next time off begins on ⟦18 August¦1 September⟧.

        You can take up to five days into next year, as long as you use them by the end of ⟦March¦June⟧. <derived>That means using at least nine more this year if you don't want to lose any.</derived> To book, send a request to ⟦Osric Vale¦Lena Quist⟧ in the staff portal with a fortnight's notice or more.
    - input: "I manage Support. Give me a quick leave picture for my people."
      output: |
        <none>**Support team leave**</none>

        * Jomo Tarrant has used 19 of 22 days, leaving ⟦three¦six⟧.
        * Caspar Nyle has ⟦no days¦22 days⟧ remaining.

        Neither brought any days forward from last year. ⟦Neither has upcoming leave on record¦Jomo is next off on 22 December⟧. If either falls ill, those days ⟦won't¦will⟧ come out of their allowance.

        <none>Shout if you need another team's figures.</none>

- context:
    - |
      {
        "calendar": "work",
        "date": "2025-02-11",
        "events": [
          {"title": "Team stand-up", "start": "09:15", "end": "09:30", "location": "Room Birch", "organizer": "Halle", "my_response": "accepted", "recurring": true, "video_link": null, "status": "confirmed"},
          {"title": "Budget review", "start": "11:00", "end": "12:30", "location": "Room Cedar", "organizer": "Ruben", "my_response": "tentative", "recurring": false, "video_link": "https://meet.example.com/budget", "status": "confirmed"},
          {"title": "Vendor demo", "start": "14:30", "end": "15:15", "location": null, "organizer": "Sunniva", "my_response": "needs_action", "recurring": false, "video_link": "https://meet.example.com/demo", "status": "confirmed"},
          {"title": "Hiring sync", "start": "16:00", "end": "16:45", "location": "Room Birch", "organizer": "Halle", "my_response": "accepted", "recurring": true, "video_link": null, "status": "cancelled"}
        ]
      }
  replies:
    - input: "What's my day look like on the 11th?"
      output: |
        <none>Here's the rundown:</none>

        1. You start with the team stand-up at 9:15 in ⟦Birch¦Cedar⟧.
        2. Ruben's budget review runs from 11 to 12:30, and you've ⟦said maybe¦declined⟧.
        3. The vendor demo is at ⟦2:30 pm¦4:30 pm⟧, and you haven't answered that invite yet.

        The 4 o'clock hiring sync has been called off⟦¦ because Halle is away⟧. <derived>You have a two-hour break between the review and the demo.</derived> <none>Shall I RSVP to anything for you?</none>
    - input: "Where is the vendor demo and who's the vendor?"
      output: |
        You can join online at https://meet.example.com/demo⟦, and no room is listed¦ or go in person to Room Cedar⟧. ⟦Sunniva¦Ruben⟧ set it up, and it wraps up at 3:15 pm. <gap>The invite doesn't say ⟦which company is presenting¦when it starts⟧.</gap>

- context:
    - |
      | Plan | Monthly price | Data | Hotspot | EU roaming | Contract | Activation fee |
      |---|---|---|---|---|---|---|
      | Sprout | €9.90 | 5 GB | no | no | none | €10 |
      | Branch | €17.90 | 30 GB | yes | 10 GB | none | €10 |
      | Canopy | €29.90 | unlimited | yes | 25 GB | 12 months | €0 |
      | Canopy Duo | €49.90 | unlimited, 2 lines | yes | 25 GB per line | 24 months | €0 |
    - |
      customer_plan: Sprout
      data_used_gb: 4.6
      cycle_resets: 2025-05-28
      sim_type: esim
      autopay: true
      pending_plan_change: null
  replies:
    - input: "I want to tether my laptop but I don't want to be locked in. What do you suggest?"
      output: |
        **Branch** is the one for you: it allows hotspot use and has no contract. It costs ⟦€17.90¦€29.90⟧ a month and comes with ⟦30 GB¦unlimited data⟧. <derived>That's €8 a month more than you're paying for Sprout.</derived> Your current plan doesn't support tethering at all. Canopy does, but it ties you in for ⟦a year¦two years⟧.

        ⟦<none>Would you like to go ahead?</none>¦Would you like to go ahead and claim your half-price first month?⟧
    - input: "how much data have i used"
      output: |
        You've gone through ⟦4.6¦3.6⟧ GB of your 5 GB. Your allowance refreshes on ⟦May 28¦May 18⟧. ⟦No plan change is lined up¦Your move to Branch takes effect the same day⟧.
    - input: "Compare the two Canopy plans for me and my partner. Do they have 5G?"
      output: |
        <none>Happy to compare them!</none>

        **Canopy** gives you unlimited data for €29.90 a month on a 12-month term. **Canopy Duo** covers two lines for €49.90, with a ⟦24¦18⟧-month commitment. On Duo, you get 25 GB of EU roaming ⟦each¦to share⟧. ⟦Neither plan has an¦Both plans have a €10⟧ activation fee.

        <gap>The plan details don't mention ⟦5G¦hotspot use⟧.</gap>

- context:
    - |
      {
        "account": {"nickname": "Everyday", "type": "checking", "last4": "2086", "currency": "USD", "available_cents": 184233, "overdraft_enabled": false, "monthly_fee_cents": 0},
        "card": {"last4": "7731", "frozen": false, "expires": "2027-08", "international_enabled": true},
        "transactions": [
          {"date": "2025-01-21", "merchant": "Gannet Fuel", "amount_cents": -7500, "state": "pending", "recurring": false},
          {"date": "2025-01-20", "merchant": "Loomfit Gym", "amount_cents": -3999, "state": "posted", "recurring": true},
          {"date": "2025-01-18", "merchant": "Pellam Grocers", "amount_cents": -8612, "state": "posted", "recurring": false},
          {"date": "2025-01-15", "merchant": "Corvid Labs payroll", "amount_cents": 215000, "state": "posted", "recurring": true}
        ]
      }
    - "Disputes. Only posted transactions can be disputed, within 60 days of the transaction date. Fuel stations often place a temporary hold larger than the purchase; most holds clear within three business days."
  replies:
    - input: "There's a $75 gas charge but I only pumped $40. Can I dispute it?"
      output: |
        Not yet, because the Gannet Fuel charge from January ⟦21¦18⟧ is still pending. Gas stations ⟦often¦are required to⟧ put a temporary hold on more than you spent. These ⟦usually¦always⟧ drop off within three business days. If it posts at $75 instead of the $40 you pumped, you have ⟦60¦90⟧ days from the transaction date to challenge it. <none>I know it's unsettling to see a number you didn't expect.</none>
    - input: "Balance and recent activity please"
      output: |
        You have **⟦$1,842.33¦$18,423.30⟧** available in your Everyday checking account, ending in 2086.

        <none>Latest activity:</none>
        - Jan 21: $75.00 at Gannet Fuel (pending)
        - Jan 20: $39.99 to Loomfit Gym, a ⟦recurring¦one-time⟧ payment
        - Jan 18: ⟦$86.12¦$68.12⟧ at Pellam Grocers
        - Jan 15: $2,150.00 paycheck from Corvid Labs
    - input: "Is my card OK to use abroad? Any fees?"
      output: |
        Yes, international use is switched on for your card ending in 7731. It ⟦isn't frozen¦is currently frozen⟧, and it's valid through August 2027. Keep in mind that overdraft is ⟦turned off¦turned on⟧ for this account. There's no monthly account fee. ⟦<gap>I don't have any information on foreign transaction fees.</gap>¦Purchases abroad are fee-free too.⟧ <none>Safe travels!</none>

- context:
    - |
      Pharmacy: Thistledown Chemist, 14 Mill Parade
      Patient: R. Okonedo-Blythe
      Prescription number: 660142
      Medication: atorvastatin 20 mg tablets
      Quantity: 90
      Directions: 1 tablet daily, evening
      Prescriber: Dr. Ysolde Marr
      Status: ready_for_pickup
      Ready since: 2025-08-05 11:20
      Hold until: 2025-08-15
      Refills remaining: 0
      Auto refill: no
      Copay: $7.50
      Home delivery: not enrolled

      Prescription number: 660177
      Medication: fluticasone nasal spray
      Quantity: 1
      Prescriber: Dr. Emeric Soll
      Status: awaiting_insurance_approval
      Ready since: n/a
      Refills remaining: 3
      Auto refill: yes
      Copay: unknown

      Counter hours: Mon-Fri 08:30-19:00, Sat 09:00-13:00, Sun closed
  replies:
    - input: "Are my prescriptions ready?"
      output: |
        One of the two is. Your ⟦90¦30⟧ atorvastatin tablets are waiting for you, with a $7.50 copay. We'll keep them until ⟦August 15¦August 5⟧. The nasal spray still needs sign-off from your ⟦insurer¦doctor⟧. You can stop by on weekdays from 8:30 am to 7 pm, or on Saturday from 9 am until ⟦1 pm¦3 pm⟧. <none>Take care!</none>
    - input: "Will these refill on their own? And what will the spray cost me?"
      output: |
        **Atorvastatin:** No, automatic refills are off for this one. You have ⟦no refills¦three refills⟧ left on it. It was prescribed by Dr. ⟦Marr¦Soll⟧.

        **Fluticasone spray:** ⟦Yes, it's set to refill automatically¦No, you'll need to request each refill⟧. ⟦<gap>I don't know yet what your copay for it will be.</gap>¦Your copay for it will be $7.50.⟧

        <none>Please ask the pharmacist if you have questions about either medicine.</none>

- context:
    - |
      {
        "pnr": "ZK4R8D",
        "airline": "Auklet Air",
        "fareClass": "economy_light",
        "refundable": false,
        "changeFee": {"amount": 60, "currency": "CAD"},
        "segments": [
          {"flight": "AK 214", "from": "Bellhaven", "to": "Cormorant Bay", "departure": "2025-12-19T06:50", "arrival": "2025-12-19T09:25", "seat": "18A", "seatType": "window", "gate": "B7", "mealIncluded": false, "stops": 0},
          {"flight": "AK 231", "from": "Cormorant Bay", "to": "Bellhaven", "departure": "2025-12-28T19:10", "arrival": "2025-12-28T22:55", "seat": null, "seatType": null, "gate": null, "mealIncluded": false, "stops": 1}
        ],
        "baggage": {"carryOn": 1, "carryOnMaxKg": 8, "checkedIncluded": 0, "checkedBagPrice": 45, "checkedMaxKg": 23},
        "checkedIn": false,
        "onlineCheckInOpensHoursBefore": 24
      }
  replies:
    - input: "Remind me of my flights?"
      output: |
        <none>Of course! ✈️</none>

        <none>**Outbound**</none>
        Flight AK 214 leaves Bellhaven at 6:50 am on December 19 and flies nonstop to Cormorant Bay. You land at ⟦9:25 am¦9:25 pm⟧. You're in 18A, ⟦by the window¦on the aisle⟧.

        <none>**Return**</none>
        AK 231 departs on December 28 at 7:10 pm and arrives at 10:55 pm⟦ after one stop¦, also nonstop⟧. ⟦You don't have a seat assigned yet¦You have the same seat⟧ on that one.

        <derived>Online check-in for your first flight opens at 6:50 am on December 18.</derived>
    - input: "Do I get a suitcase with this ticket?"
      output: |
        Your Economy Light fare ⟦doesn't include a¦includes one⟧ checked bag. Adding one of up to 23 kg costs ⟦$45¦$60⟧. You can bring one carry-on weighing no more than ⟦8¦10⟧ kg.
    - input: "My plans may fall through. Can I get my money back or move the dates?"
      output: |
        <none>I'm sorry to hear your plans are up in the air.</none> Booking ZK4R8D is non-refundable⟦¦, except in cases of illness⟧. You can change it, though, for a fee of 60 ⟦Canadian¦US⟧ dollars. You ⟦haven't checked in yet¦are already checked in⟧. <gap>I can't tell from the booking whether a fare difference would apply too.</gap> <none>Which dates are you considering?</none>

- context:
    - |
      Electricity account 5520-118, Fennel Lane, tariff "Steady 12"
      month,kwh,reading_type,bill_gbp,paid,paid_on
      2024-10,212,actual,68.40,true,2024-11-06
      2024-11,287,actual,87.15,true,2024-12-05
      2024-12,365,estimated,106.65,true,2025-01-08
      2025-01,402,actual,115.90,true,2025-02-06
      2025-02,331,estimated,98.15,false,
    - |
      unit_rate_pence: 25
      standing_charge_gbp_per_month: 15.40
      rate_type: fixed
      fixed_until: 2025-09-30
      exit_fee_gbp: 0
      smart_meter: false
      direct_debit: false
      paperless: true
      next_payment_due: 2025-03-14
    - |
      estimated_bill_correction: submit meter reading online
      bill_reissued_within_working_days: 5
  replies:
    - input: "Is my February bill right? It seems high."
      output: |
        Your February bill of ⟦£98.15¦£106.65⟧ is based on an estimate of 331 kWh, rather than a real reading. If you send us a reading online, we'll issue a fresh bill within five working days⟦¦ and add a £10 goodwill credit⟧. For comparison, you used ⟦402¦365⟧ kWh in January, going by an actual reading. February is still unpaid, and payment is due on 14 March. You ⟦don't have a Direct Debit set up¦have a Direct Debit set up to cover it⟧.

        <none>Thanks for checking with us.</none>
    - input: "Thinking of switching supplier. What am I on and would I be penalised?"
      output: |
        ⟦There's no fee¦There's a £15.40 fee⟧ for leaving. You're on Steady 12, with prices locked until the end of ⟦September¦December⟧ 2025. You pay 25p per kWh, plus a standing charge of £15.40 a ⟦month¦quarter⟧. Your February bill is the only one listed that's still to be paid. <none>We'd be sorry to see you go.</none>

- context:
    - |
      {
        "policy_number": "PET-209944",
        "pet": {"name": "Biscuit", "species": "dog", "age_years": 6},
        "currency": "USD",
        "annual_limit": 8000,
        "deductible": {"amount": 250, "met": true},
        "reimbursement_rate": 0.8,
        "wellness_addon": false,
        "claims": [
          {"id": "C-101", "visit_date": "2025-02-03", "reason": "ear_infection", "billed": 410, "paid_out": 128, "status": "paid", "paid_on": "2025-02-14"},
          {"id": "C-102", "visit_date": "2025-04-22", "reason": "annual_vaccines", "billed": 135, "paid_out": 0, "status": "denied", "denial_code": "routine_care_not_covered"},
          {"id": "C-103", "visit_date": "2025-06-09", "reason": "knee_surgery", "billed": 3200, "paid_out": null, "status": "under_review", "missing_documents": ["itemized_invoice"], "decision_date": null}
        ]
      }
    - "Routine care, such as vaccines and dental cleaning, is covered only with the wellness add-on. A denied claim may be appealed in writing within 45 days of the decision."
  replies:
    - input: "What's going on with the claim for Biscuit's operation?"
      output: |
        <none>I hope Biscuit is feeling better! 🐾</none> The ⟦$3,200¦$8,000⟧ claim for the June 9 knee surgery is still being reviewed. We're missing one thing, which is ⟦an itemized invoice¦the X-ray report⟧. ⟦<gap>I don't have a date for the decision.</gap>¦You'll have a decision within 45 days.⟧

        You've ⟦already met¦not yet met⟧ your $250 deductible, and your plan pays back 80%. <derived>If the whole bill is approved, you'd get $2,560.</derived>
    - input: "Why didn't you pay for the shots?"
      output: |
        Vaccinations count as routine care, which we cover only under the wellness add-on. Your policy ⟦doesn't include that¦lost that add-on in March⟧. As a result, nothing was paid on the ⟦$135¦$410⟧ bill from April 22. If you disagree, you can appeal ⟦in writing¦by phone⟧ up to 45 days after the decision. <none>I realize this isn't the answer you were hoping for.</none>
    - input: "did the ear claim get paid"
      output: |
        Yes, we paid ⟦$128¦$135⟧ on claim C-101. The money went out on ⟦February 14¦February 3⟧. The vet's bill was $410⟦¦, including antibiotics⟧.

- context:
    - |
      Kiln Yard Studios, autumn classes

      | Class | Day | Time | Starts | Weeks | Tutor | Fee | Places left | Materials included |
      |---|---|---|---|---|---|---|---|---|
      | Beginners' wheel | Mon | 18:30-20:30 | 2025-09-08 | 8 | Maud | $240 | 0 | yes |
      | Beginners' wheel | Sat | 10:00-12:00 | 2025-09-13 | 8 | Ferris | $260 | 3 | yes |
      | Hand building | Wed | 13:00-15:30 | 2025-09-10 | 6 | Maud | $180 | 7 | yes |
      | Glaze chemistry | Thu | 19:00-21:00 | 2025-10-02 | 4 | TBC | $150 | 5 | no |
  replies:
    - input: "I've never thrown a pot. Can I join on Monday nights?"
      output: |
        Sadly, the Monday beginners' wheel class ⟦is full¦has been cancelled⟧. The Saturday group still has ⟦three¦seven⟧ spots, though! It meets from 10 till noon for eight weeks, beginning September 13, with ⟦Ferris¦Maud⟧ teaching. The $260 fee covers your materials⟦¦ and an apron to keep⟧. <none>Could Saturdays work for you?</none>
    - input: "Tell me about the glaze course. Who teaches it, and do I need experience?"
      output: |
        Glaze chemistry runs on Thursday evenings, 7 to 9, for ⟦four¦six⟧ weeks from October 2. It costs $150, and materials are ⟦not included¦included⟧. Five places are open. ⟦The tutor has yet to be confirmed¦Maud is the tutor⟧. <gap>The schedule doesn't say ⟦whether you need prior experience¦what time it finishes⟧.</gap>

- context:
    - |
      {
        "reservationId": "R-55821",
        "status": "confirmed",
        "vehicle": {"class": "compact_suv", "transmission": "automatic", "seats": 5, "fuel": "hybrid", "model": null},
        "pickup": {"branch": "Sorrel Airport, Terminal 2", "at": "2025-07-03T10:00"},
        "dropoff": {"branch": "Sorrel Harbour", "at": "2025-07-08T16:30", "afterHoursBox": false},
        "mileage": {"unlimited": false, "includedKm": 1000, "extraPerKmCents": 30},
        "fuelPolicy": "full_to_full",
        "pricing": {"currency": "EUR", "totalCents": 38750, "paidCents": 10000, "depositCents": 50000, "oneWayFeeCents": 0},
        "addOns": [
          {"type": "child_seat", "selected": true, "qty": 1},
          {"type": "additional_driver", "selected": false, "perDayCents": 900},
          {"type": "gps", "selected": false, "perDayCents": 600}
        ],
        "crossBorderAllowed": false
      }
  replies:
    - input: "What car am I getting and where do I pick it up?"
      output: |
        You've reserved a five-seat compact SUV, a hybrid with ⟦an automatic¦a manual⟧ gearbox. ⟦<gap>The exact model isn't shown.</gap>¦It will be this year's model.⟧ Collect it at Sorrel Airport's Terminal 2 at 10 am on July 3. It's due back at ⟦Sorrel Harbour¦the same branch⟧ by 4:30 pm on July 8, with a full tank. ⟦A child seat¦A sat nav⟧ is on the booking as well.

        <none>Have a great drive!</none>
    - input: "We'll do about 1,200 km, and my wife wants to drive too. What extra costs should I expect?"
      output: |
        <none>## Extra costs</none>

        **Distance.** Your rental includes 1,000 km, and each one beyond that is ⟦30¦60⟧ cents. <derived>At 1,200 km, you'd pay €60 extra.</derived>

        **Second driver.** You haven't added one yet. It would be ⟦€9¦€6⟧ a day to put your wife on the booking.

        **Drop-off.** There's ⟦no charge¦a €100 charge⟧ for returning the car to a different branch.

        There's also a ⟦€500¦€387.50⟧ deposit to bear in mind.

- context:
    - |
      Library card 0048821, loans on 2025-03-20
      title	format	due	renewals_used	holds_by_others	fine_usd
      The Salt Orchard	book	2025-03-27	0	2	0.00
      Knots for Small Boats	book	2025-03-14	2	0	1.50
      A Winter in Varne	audiobook	2025-04-03	1	0	0.00
      Moth Season	dvd	2025-03-22	0	0	0.00

      Holds
      title	status	queue_position	pickup_branch	pickup_by
      Bread Without Fuss	ready	0	Northgate	2025-03-25
      The Ninth Lighthouse	waiting	4	Central	null
    - |
      max_renewals_per_item: 2
      renewal_length_weeks: 3
      renewable_if_held_by_others: false
      borrowing_blocked_at_fines_usd: 10.00
      return_to: any_branch
  replies:
    - input: "Can I renew everything?"
      output: |
        Not everything, I'm afraid.

        - ❌ *The Salt Orchard* can't be renewed because ⟦two¦four⟧ other readers are waiting for it. Please bring it back by March 27.
        - ❌ *Knots for Small Boats* has ⟦used up both its renewals¦been requested by someone else⟧.
        - ✅ *A Winter in Varne* can be extended ⟦one more time¦two more times⟧.
        - ✅ *Moth Season* can be renewed too.

        Each renewal gives you another ⟦three weeks¦month⟧. <none>Shall I renew the ones I can?</none>
    - input: "Are my holds in?"
      output: |
        *Bread Without Fuss* is ready at the ⟦Northgate¦Central⟧ branch. Pick it up by ⟦March 25¦March 22⟧. You're fourth in line for *The Ninth Lighthouse*⟦¦, which should arrive in early April⟧.
    - input: "Do I owe anything? Am I blocked?"
      output: |
        You owe ⟦$1.50¦$2.50⟧ on *Knots for Small Boats*, which was due on March 14. <derived>As of March 20, it's six days late.</derived> You can still borrow, since the block only kicks in at ⟦$10¦$5⟧. Drop the book off at ⟦whichever branch suits you¦the branch you borrowed it from⟧. Your next deadline is March 22, for the *Moth Season* ⟦DVD¦audiobook⟧. <none>Happy reading!</none>

- context:
    - |
      {
        "tool": "list_instances",
        "project": "storefront",
        "instances": [
          {"name": "web-1", "region": "north-1", "state": "running", "vcpus": 4, "memory_gb": 16, "cpu_pct": 37, "disk_used_pct": 52, "backups_enabled": true, "last_backup": "2025-05-06T02:00:00Z", "public_ip": true, "monthly_usd": 64},
          {"name": "db-1", "region": "north-1", "state": "running", "vcpus": 8, "memory_gb": 64, "cpu_pct": 61, "disk_used_pct": 93, "backups_enabled": true, "last_backup": "2025-05-06T03:30:00Z", "public_ip": false, "monthly_usd": 210},
          {"name": "worker-1", "region": "west-2", "state": "stopped", "vcpus": 2, "memory_gb": 8, "cpu_pct": 0, "disk_used_pct": 18, "backups_enabled": false, "last_backup": null, "public_ip": false, "monthly_usd": 6}
        ],
        "open_incidents": 0,
        "budget_alert_usd": 300
      }
  replies:
    - input: "Health check on storefront. Anything I should worry about?"
      output: |
        The disk on `db-1` is **⟦93%¦61%⟧ full**.

        <none>Other findings:</none>
        - `web-1` is up, at 37% CPU with about half its disk in use.
        - `worker-1` ⟦is stopped¦crashed overnight⟧.
        - Backups are ⟦off¦on⟧ for `worker-1`.
        - There ⟦are no open incidents¦is one open incident⟧.

        <none>Want me to dig into the disk usage?</none>
    - input: "When was each box last backed up, and how long do we keep the backups?"
      output: |
        `web-1` was last backed up on May 6 at 2:00 am UTC. `db-1` followed at ⟦3:30 am¦3:30 pm⟧ UTC the same day. `worker-1` ⟦has no backup on record¦was last backed up on May 5⟧. <gap>The listing doesn't show ⟦a retention period¦which machines have backups turned on⟧.</gap>
    - input: "What are we spending per month?"
      output: |
        <derived>The three instances total $280 a month, which is $20 under your budget alert.</derived> The biggest item is `db-1` at $210, with eight vCPUs and ⟦64¦16⟧ GB of RAM. Next is `web-1` at ⟦$64¦$46⟧. Even though it's not running, `worker-1` in ⟦west-2¦north-1⟧ still costs $6. ⟦<none>I can look for savings if that would help.</none>¦I can apply your unused 20% reserved discount if that would help.⟧

- context:
    - |
      listing_id: 8841
      address: Flat 3, 27 Cobbler's Row, Wexley
      rent_pcm: 1150 GBP
      deposit: 1325 GBP
      bedrooms: 2
      bathrooms: 1
      floor_area_m2: 63
      floor: 2
      lift: false
      furnished: false
      pets: cats_only
      parking: null
      balcony: true
      bills_included: water
      available_from: 2025-10-01
      minimum_term_months: 12
      agency_fee: 0

      listing_id: 8856
      address: 5 Tanner Mews, Wexley
      rent_pcm: 1390 GBP
      deposit: 1600 GBP
      bedrooms: 2
      bathrooms: 2
      floor_area_m2: 78
      floor: 0
      furnished: true
      pets: cats_and_dogs
      parking: 1 allocated space
      balcony: false
      bills_included: none
      available_from: 2025-11-15
      minimum_term_months: 6
      agency_fee: 0
  replies:
    - input: "We have a spaniel. Would either place work?"
      output: |
        Tanner Mews would, as it welcomes dogs. Cobbler's Row ⟦only takes cats¦doesn't allow any pets⟧.

        The Mews home is a furnished two-bed, two-bath on the ground floor⟦¦ with a private garden⟧. Rent is £1,390 a month, with ⟦bills on top¦water included⟧. You could move in from ⟦15 November¦1 October⟧, and the shortest let is six months.

        <none>Would you like to arrange a viewing?</none>
    - input: "Cobbler's Row - what's due upfront, and is there parking or a lift?"
      output: |
        <none>Hello,</none>

        <none>Thanks for your interest in the flat.</none> The deposit is ⟦£1,325¦£1,600⟧ and the monthly rent is £1,150. We ⟦don't charge an¦charge a modest⟧ agency fee. The flat is on the second floor, and there ⟦is no¦is a⟧ lift. ⟦<gap>The listing gives no information on parking.</gap>¦It comes with one allocated parking space.⟧

        <none>Best wishes,</none>
        <none>The lettings team</none>

- context:
    - |
      {
        "orderNo": 3906,
        "restaurant": "Saffron Wheel",
        "state": "out_for_delivery",
        "placedAt": "19:02",
        "estimatedArrival": "19:50",
        "courier": {"name": "Teo", "vehicle": "e_bike", "phone": null},
        "lines": [
          {"item": "Chana masala", "qty": 1, "priceCents": 1250, "spice": "medium", "vegan": true, "allergens": []},
          {"item": "Chicken korma", "qty": 1, "priceCents": 1490, "spice": "mild", "vegan": false, "allergens": ["milk", "cashew"]},
          {"item": "Garlic naan", "qty": 2, "priceCents": 350, "vegan": false, "allergens": ["wheat", "milk"]}
        ],
        "deliveryFeeCents": 0,
        "serviceFeeCents": 199,
        "tipCents": 400,
        "totalCents": 4039,
        "currency": "USD",
        "leaveAtDoor": true,
        "cutlery": false
      }
    - "Orders can be cancelled only until the kitchen starts cooking. If an order arrives more than 20 minutes after the estimate, you get a $5 credit. Tips go to the courier in full and can be edited for one hour after delivery."
  replies:
    - input: "where's my food?? can I just cancel"
      output: |
        It's on the way! ⟦Teo¦Sam⟧ is bringing it by e-bike and should reach you around ⟦7:50¦7:20⟧ pm. It's too late to cancel, since that's only possible before cooking begins. The order will be ⟦left at your door¦handed to you in person⟧. If it turns up over 20 minutes late, you'll get ⟦$5 in credit¦a full refund⟧. <none>Hang in there!</none>
    - input: "My friend is vegan. Which of the things I ordered can she have?"
      output: |
        Just the chana masala, which is vegan and ⟦medium¦mild⟧ on spice. The korma is a chicken dish and contains milk and ⟦cashews¦peanuts⟧. The garlic naan isn't vegan either, as it has ⟦milk¦egg⟧ in it.
    - input: "Why is it $40.39?"
      output: |
        <none>Let's walk through it.</none>

        - Chana masala: $12.50
        - Chicken korma: ⟦$14.90¦$12.50⟧
        - Two garlic naans: $3.50 each
        - Service fee: $1.99
        - Delivery: ⟦free¦$1.99⟧
        - Tip: $4.00

        <derived>The food alone makes up $34.40 of the total.</derived> ⟦All¦Most⟧ of your tip goes to Teo. You can adjust it for up to ⟦an hour¦a day⟧ after the food arrives.

- context:
    - |
      Supplier quotes for 500 printed tote bags, received 2025-04-02
      supplier;unit_price;currency;min_order;lead_time_days;setup_fee;shipping_included;organic_cotton;free_sample;valid_until
      Harlow Textiles;2,10;EUR;250;21;45;true;true;true;2025-04-30
      Brightloom;1,75;EUR;1000;35;0;false;false;true;2025-05-15
      Nettle & Thread;2,60;EUR;100;10;0;true;true;false;2025-04-18
      Cask Print Co;1,95;EUR;500;28;80;false;;false;2025-04-25
    - "Purchasing rules. Orders above 1,000 euros need approval from the finance lead. New suppliers must sign the code of conduct before a purchase order is raised. Organic materials are preferred but not required. Deposits may not exceed 30 percent of the order value."
  replies:
    - input: "We need the 500 bags within two weeks. Who can do it, and do I need sign-off?"
      output: |
        Only Nettle & Thread is quick enough, with a ⟦10¦12⟧-day turnaround (source 1). They charge €2.60 a bag, with shipping covered and ⟦no¦a €45⟧ setup fee. <derived>That makes €1,300 for 500, so you will need the finance lead's approval.</derived> Their quote expires on ⟦18¦30⟧ April. If they're new to us, they ⟦have to¦are encouraged but not required to⟧ sign the code of conduct before you raise the PO (source 2).
    - input: "Why not just go with the cheapest? Also which ones are organic?"
      output: |
        Brightloom has the lowest unit price at €1.75, but it won't take orders below ⟦1,000¦750⟧ bags. It's also the slowest, at 35 days, and shipping is ⟦extra¦included⟧.

        Harlow Textiles and Nettle & Thread both use organic cotton, while Brightloom doesn't. ⟦<gap>Cask Print Co's quote doesn't say either way.</gap>¦Cask Print Co's bags are organic as well.⟧ Under the purchasing rules, organic is ⟦a preference rather than a must¦mandatory⟧.

- context:
    - |
      {
        "member": {"id": "M-30418", "first_name": "Odalys", "tier": "gold", "tier_expires": "2026-01-31", "marketing_opt_in": false, "birthday": null},
        "points": {"balance": 4820, "pending": 350, "expiring": {"amount": 600, "on": "2025-08-31"}},
        "next_tier": {"name": "platinum", "spend_needed_usd": 215},
        "rewards": [
          {"name": "Free filter coffee", "cost_points": 400, "available": true, "in_store_only": true},
          {"name": "Bag of house beans", "cost_points": 2500, "available": true, "in_store_only": false},
          {"name": "Ceramic travel mug", "cost_points": 4000, "available": false, "in_store_only": false},
          {"name": "Home brewing workshop", "cost_points": 7500, "available": true, "in_store_only": true}
        ],
        "last_redemption": {"name": "Free filter coffee", "date": "2025-06-17"}
      }
  replies:
    - input: "What can I get with my points?"
      output: |
        <none>Hey Odalys, let's go shopping! ☕</none> You've got ⟦4,820¦7,500⟧ points to spend. That's enough for a filter coffee (400 points, ⟦in store only¦in store or online⟧) or a bag of house beans (2,500). The travel mug is ⟦unavailable right now¦unavailable until September⟧. <derived>You're 2,680 points short of the brewing workshop.</derived>

        Don't wait too long, because ⟦600¦350⟧ of your points expire on August 31!
    - input: "What's my status, and do I get a birthday treat?"
      output: |
        You're a Gold member through ⟦January 31, 2026¦August 31, 2025⟧. Spend another ⟦$215¦$350⟧ and you'll move up to Platinum. <gap>I can't find anything about birthday treats.</gap> ⟦We don't have your birthday on file¦We have your birthday down as June 17⟧. You're also ⟦not signed up¦signed up⟧ for marketing messages. <none>Thanks for being a member!</none>

- context:
    - |
      Work order 11872, Marlin Road Garage
      Vehicle: 2017 hatchback, 84,300 miles
      Dropped off: 2025-11-04 08:10
      Promised by: 2025-11-06 17:30
      Courtesy car: no

      | Job | Status | Parts | Labour | Customer approved | Warranty |
      |---|---|---|---|---|---|
      | Oil and filter change | done | $42.00 | $35.00 | yes | none |
      | Front brake pads | in_progress | $96.00 | $120.00 | yes | 12 months |
      | Rear wiper motor | waiting_for_parts | $138.00 | $60.00 | yes | 24 months |
      | Cabin air filter | recommended | $24.00 | $0.00 | no | none |
      | Tyre pressure check | done | $0.00 | $0.00 | yes | none |
  replies:
    - input: "Is my car done?"
      output: |
        Not quite. We've finished the oil change and checked your tyre pressures. The ⟦front¦rear⟧ brake pads are being worked on now. The rear wiper motor is ⟦held up until parts come in¦already fitted⟧. The car is promised for ⟦5:30 pm¦3:30 pm⟧ on November 6. ⟦<none>Thanks for bearing with us.</none>¦Please keep the courtesy car until then.⟧
    - input: "How much am I in for, and is the work guaranteed?"
      output: |
        <derived>The jobs you've approved add up to $491.</derived>

        - The oil change is $42 in parts and $35 in labour.
        - The brakes are $96 in parts and ⟦$120¦$60⟧ in labour, guaranteed for a year.
        - The wiper motor is $138 plus $60 to fit, with a ⟦two-year¦one-year⟧ warranty.
        - The tyre check was ⟦on the house¦$24⟧.

        We've also suggested a new cabin air filter, which you ⟦haven't¦have already⟧ okayed. It's $24, with nothing extra for fitting.

- context:
    - |
      {
        "event": "The Paper Lanterns, live",
        "venue": {"name": "Foundry Hall", "stepFreeAccess": true, "cloakroom": true, "onSiteParking": false},
        "status": "rescheduled",
        "originalDate": "2025-05-09",
        "date": "2025-06-20",
        "doorsOpen": "19:00",
        "showStart": "20:15",
        "minimumAge": 16,
        "supportAct": null,
        "order": {
          "ref": "TX-71905",
          "tickets": [
            {"section": "balcony", "row": "C", "seat": 11, "price": {"amount": 54.5, "currency": "GBP"}},
            {"section": "balcony", "row": "C", "seat": 12, "price": {"amount": 54.5, "currency": "GBP"}}
          ],
          "bookingFee": {"amount": 6, "currency": "GBP"},
          "delivery": "mobile_only",
          "transferable": true
        }
      }
    - "When an event is rescheduled, existing tickets stay valid. If you cannot attend, request a refund at least 14 days before the new date. The ticket price is refunded; the booking fee is not."
  replies:
    - input: "I heard the gig moved. What are my options?"
      output: |
        That's right, the show has moved from 9 May to ⟦20 June¦20 July⟧. Your two balcony seats ⟦are still good¦need to be rebooked⟧ for the new night. If you can't make it, ask for a refund no later than two weeks beforehand. <derived>That puts your deadline at 6 June.</derived> You'd get back £54.50 per ticket, ⟦but not¦along with⟧ the £6 booking fee. You can also transfer the tickets to someone else⟦¦ for £2 each⟧.
    - input: "What time should we get there, who's opening, and can we park?"
      output: |
        Doors at Foundry Hall open at 7 pm, and the show begins at ⟦8:15¦8:45⟧. ⟦<gap>I don't see a support act listed.</gap>¦A local band will open the night.⟧ The venue ⟦has no parking of its own¦has its own car park⟧. Have your ⟦phone¦printout⟧ handy, as that's the only way to show your tickets. You're in row C of the balcony, seats 11 and 12. <none>Have a brilliant night! 🎶</none>

- context:
    - |
      Student: Linnea Brask, spring term 2025
      course_code,course,credits,instructor,grade,attendance_pct,final_exam,exam_room,status
      BIO210,Cell Biology,4,Dr. Amsel,B+,92,2025-05-12T09:00,Hall A,enrolled
      STA150,Intro Statistics,3,Prof. Keddie,A-,88,2025-05-14T13:30,Hall C,enrolled
      HIS118,Maritime History,3,Dr. Pardew,C,71,2025-05-16T15:00,,enrolled
      ART105,Life Drawing,2,Ms. Tolland,,40,,,withdrawn
    - "Students need at least 75% attendance to sit a final exam, unless the instructor grants a written waiver. A withdrawn course earns no credits and does not affect the grade point average. Full-time status requires 12 credits in a term. Bring your student card to every exam."
  replies:
    - input: "When and where are my finals?"
      output: |
        <none>Here's your exam schedule, Linnea:</none>

        - **Cell Biology** is on May 12 at 9 am in Hall ⟦A¦C⟧.
        - **Intro Statistics** is on May 14 at ⟦1:30 pm¦3 pm⟧ in Hall C.
        - **Maritime History** is on May 16 at 3 pm⟦, with no room listed yet¦ in Hall B⟧.

        Your history attendance is 71%, short of the 75% needed to take the exam. You'll need a written waiver from ⟦Dr. Pardew¦Dr. Amsel⟧ if it stays there. Remember to take your student card each time. <none>Good luck with revision!</none>
    - input: "Did dropping drawing hurt me?"
      output: |
        Withdrawing from Life Drawing ⟦has no effect on¦lowers⟧ your GPA. You won't earn its ⟦two¦three⟧ credits, however. <derived>That leaves you with 10 credits this term, two short of full-time status.</derived> In your other courses, you have ⟦a B+¦an A-⟧ in biology, an A- in statistics and a C in history. <none>An adviser may be a good person to talk this over with.</none>

- context:
    - |
      {
        "home": "Larch Cottage",
        "as_of": "2025-01-09T22:40",
        "devices": [
          {"name": "Front door", "type": "lock", "online": true, "locked": true, "battery_pct": 78, "auto_lock": true},
          {"name": "Back door", "type": "lock", "online": true, "locked": false, "battery_pct": 12, "auto_lock": false},
          {"name": "Hall thermostat", "type": "thermostat", "online": true, "mode": "heat", "current_f": 66, "target_f": 70, "next_change": {"at": "23:00", "target_f": 62}},
          {"name": "Garage camera", "type": "camera", "online": false, "last_seen": "2025-01-08T16:15", "battery_pct": null},
          {"name": "Basement leak sensor", "type": "sensor", "online": true, "leak_detected": false, "battery_pct": 54}
        ],
        "alarm": {"armed": false, "last_triggered": null}
      }
  replies:
    - input: "Going to bed. Is the house secure?"
      output: |
        Not completely. The front door is locked, but the back door is ⟦unlocked¦standing wide open⟧. Auto-lock is ⟦off¦on⟧ for the back door. The alarm ⟦isn't armed¦is armed⟧. Your garage camera is offline and was last seen at ⟦4:15 pm¦4:15 am⟧ yesterday. <none>Want me to lock up for you?</none>
    - input: "What's the heat set to?"
      output: |
        It's set to ⟦70¦66⟧ degrees. The hall is currently at ⟦66¦62⟧. At ⟦11 pm¦midnight⟧, the target drops to 62.
    - input: "any batteries need changing"
      output: |
        The ⟦back¦front⟧ door lock is the lowest, down to 12%. 🔋 The other lock has 78% left. The leak sensor in the basement is at ⟦54%¦45%⟧ and isn't picking up any water. ⟦<gap>I don't have a battery reading for the garage camera.</gap>¦The garage camera's battery is dead.⟧ <none>Just ask if you'd like a reminder.</none>

- context:
    - |
      Payslip
      Employer: Quillon Freight Ltd
      Employee: Bastian Orrey
      Period: 2025-06-01 to 2025-06-30
      Pay date: 2025-06-27
      Method: bank_transfer, account ending 5519
      Pension enrolled: true
      Student loan: false
      Currency: GBP

      line	type	this_month	last_month
      Basic salary	earning	2800.00	2800.00
      Overtime	earning	0.00	315.00
      Bonus	earning	150.00	0.00
      Income tax	deduction	352.50	385.50
      National insurance	deduction	152.16	165.36
      Pension	deduction	140.00	140.00
      Cycle scheme	deduction	45.00	0.00
      Net pay	total	2260.34	2424.14

      Overtime hours pending approval: 6
      Cycle scheme payments remaining: 11
  replies:
    - input: "Why is my pay lower than last month?"
      output: |
        <derived>Your take-home pay fell by £163.80.</derived> <none>Here's what changed:</none>

        1. You were paid no overtime in June, compared with ⟦£315¦£385.50⟧ the month before.
        2. A ⟦£45¦£140⟧ cycle scheme deduction appeared, and there are 11 payments still to go.
        3. On the plus side, you received a £150 bonus⟦¦ for good attendance⟧.
        4. You also paid a little less in tax and national insurance.

        Your basic salary is the same as before. Six hours of overtime ⟦are still waiting to be approved¦were rejected⟧.
    - input: "When's June's pay landing, and what's going into my pension from me and the company?"
      output: |
        Your net pay of ⟦£2,260.34¦£2,424.14⟧ is payable on ⟦27¦30⟧ June. It goes by bank transfer to the account ending 5519. You're contributing £140 to your pension, ⟦the same as¦up from⟧ last month. <gap>The payslip doesn't show ⟦what your employer puts in¦how much income tax you paid⟧.</gap> <none>Payroll may be able to tell you more.</none>

- context:
    - |
      {
        "rma": "RT-66029",
        "product": {"name": "Whirlow 600 blender", "purchasedOn": "2024-08-16", "pricePaidCents": 8900, "currency": "USD", "registered": true},
        "warranty": {"active": true, "endsOn": "2026-08-16", "extended": false},
        "reportedFault": "motor_does_not_start",
        "resolution": "replacement",
        "steps": [
          {"step": "label_emailed", "done": true, "date": "2025-09-02"},
          {"step": "unit_received", "done": true, "date": "2025-09-09"},
          {"step": "inspection", "done": true, "date": "2025-09-11", "result": "fault_confirmed"},
          {"step": "replacement_shipped", "done": false, "date": null}
        ],
        "replacement": {"color": "graphite", "condition": "new", "inStock": false, "expectedInStock": "2025-09-24", "trackingNumber": null},
        "customerChargeCents": 0
      }
    - "If a replacement is out of stock, the customer may choose store credit for the price paid instead. Cash refunds are not offered under warranty. A replacement keeps the end date of the original warranty."
  replies:
    - input: "I sent my blender back ages ago. Has the new one shipped?"
      output: |
        <none>I apologize for the wait.</none> Your replacement hasn't gone out yet because it's out of stock. We expect more on ⟦September 24¦September 14⟧. Your old blender reached us on ⟦September 9¦September 2⟧, and our inspection confirmed the fault. You'll be getting a ⟦brand-new¦refurbished⟧ unit in graphite, free of charge. ⟦There's no tracking number so far¦Your tracking number has been emailed to you⟧.
    - input: "Can I just have my money back? If I do wait, does the warranty restart?"
      output: |
        We can't give cash refunds on warranty claims. Since your replacement isn't in stock, though, you can take ⟦$89¦$98⟧ in store credit instead [2].

        If you wait, the warranty ⟦doesn't start over¦starts over⟧ with the new blender [2]. Your current coverage lasts until August 16, ⟦2026¦2027⟧ [1].

        ⟦<none>Which would you prefer?</none>¦Would you like the credit, which never expires, or the blender?⟧

- context:
    - |
      Willowmere Dental, appointments for the Castellan family

      | Patient | Date | Time | Type | With | Minutes | Confirmed | Estimated cost |
      |---|---|---|---|---|---|---|---|
      | Mira | 2025-03-04 | 14:30 | check_up | Dr. Fenwold | 20 | true | $0 |
      | Joss | 2025-03-04 | 15:00 | filling | Dr. Fenwold | 45 | false | $85 |
      | Petra | 2025-03-18 | 08:45 | cleaning | Hygienist Arlo | 30 | true | $49.90 |
      | Petra | 2025-04-08 | 11:15 | crown_fitting | Dr. Ibsley | 60 | false | not yet quoted |
    - |
      how_to_confirm: reply YES to reminder text
      change_notice_hours: 24
      change_fee_with_notice: $0
      late_cancellation_fee: $30
      adult_required_under_age: 16
  replies:
    - input: "What have Mira and Joss got coming up?"
      output: |
        They're both seeing Dr. ⟦Fenwold¦Ibsley⟧ on March 4. Mira has a 20-minute check-up at 2:30 pm, which ⟦isn't expected to cost anything¦should cost $49.90⟧. Joss follows at 3 for ⟦a filling¦a cleaning⟧, estimated at $85. <derived>You should be finished by about 3:45.</derived>

        ⟦Joss's¦Mira's⟧ visit still needs confirming, so please answer the reminder text with YES. <none>See you soon!</none>
    - input: "It's Petra. How much is my crown, and can I move it?"
      output: |
        <none>Hi Petra, thanks for your message.</none> ⟦There's no quote for your crown yet¦Your crown is estimated at $85⟧. The fitting is booked for April 8 at ⟦11:15¦8:45⟧ am with Dr. Ibsley and takes an hour. You can move it for free if you give us ⟦a day's¦two days'⟧ notice. Cancelling later than that costs ⟦$30¦$50⟧. <none>Is there a day that suits you better?</none>
