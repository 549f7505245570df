# Written and labelled by a model. Everything in it is made up.
- context:
    - "Returns at Marlow & Finch. Unworn clothing with its tags attached may be returned within 28 days of delivery. For sale items the period is 14 days and we issue store credit only. Earrings and swimwear cannot be returned unless faulty."
    - "Returning an item is free in any of our shops. For postal returns, print a label from the Orders page and hand the parcel in at a post office; £2.95 is deducted from the refund. Refunds are made to the original payment method within 7 working days of the parcel reaching our warehouse. We do not offer exchanges by post."
  replies:
    - input: I paid full price for a £60 jacket and it's too tight. Came last week, not worn, tags still on. Can I mail it back?
      output: |
        <none>Sorry the jacket didn't work out!</none> Yes, you can mail it back, as you have ⟦28¦45⟧ days from the day it arrived.

        <none>Here's what to do:</none>
        1. Go to the Orders page and print your label.
        2. Take the package to ⟦a post office¦any parcel locker⟧.

        Sending it by mail costs £2.95, which comes out of your refund. <derived>That leaves you with £57.05.</derived> The money goes back to however you paid, no later than 7 working days after ⟦the warehouse gets it¦you drop it off⟧. If you'd rather skip the charge, bring it to one of our shops⟦¦, where you'll be refunded on the spot⟧.

        <none>Is there anything else I can do for you today?</none>
    - input: can i get my money back on a sale dress
      output: |
        Unfortunately not: anything bought in the sale is refunded as store credit⟦¦ valid for a year⟧. You'd need to get the dress back to us within ⟦two weeks¦28 days⟧ of delivery. Make sure it hasn't been worn and ⟦still has its tags¦is in its original box⟧.
    - input: Could you swap my jeans for a bigger size if I post them? And what time do your shops close?
      output: |
        <none>Thanks for getting in touch.</none> ⟦I'm afraid we can't¦Yes, we can⟧ swap items through the post. You can send the jeans back for a refund instead, provided they're full price, unworn and tagged. A ⟦£2.95¦£3.95⟧ postage charge applies, whereas in-store returns cost nothing.

        <gap>I don't have any details on ⟦shop closing times¦how long refunds take⟧.</gap> ⟦<none>Would you like a hand starting the return?</none>¦Would you like me to book our free home collection for you?⟧

- context:
    - "Cabin baggage. Every Aerolune passenger may bring one personal item (40 x 30 x 15 cm) that fits under the seat. Standard and Flex fares also include a cabin case of up to 8 kg. Light fare passengers can add a cabin case for €18 online."
    - "Hold baggage. Flex fares include one 23 kg bag. On other fares a 23 kg bag costs €32 per flight online or €55 at the airport. Excess weight is charged at €11 per kilo. No single bag may weigh more than 32 kg. Bag drop closes 45 minutes before departure."
    - "Spare lithium batteries and power banks must be carried in the cabin. Pushchairs and child car seats are carried free of charge."
  replies:
    - input: I'm on a Flex ticket and my suitcase is 26 kg. What am I looking at?
      output: |
        Your Flex ticket covers one checked bag weighing up to 23 kg [2]. Anything above that is billed at ⟦€11¦€18⟧ a kilo [2]. <derived>Your suitcase is 3 kg over, so expect to pay €33.</derived>

        <none>A couple of tips:</none>
        - You could shift some things into your cabin case, which can weigh up to ⟦8¦10⟧ kg [1].
        - Keep any power bank ⟦with you on board¦in your checked suitcase⟧ [3].
        - Hand your suitcase in at least 45 minutes before ⟦the flight leaves¦boarding begins⟧ [2].

        <none>Have a pleasant flight!</none>
    - input: Flying Light with a toddler. What's included and what do I pay extra for?
      output: |
        <none>### Your baggage at a glance</none>

        | Item | Cost on Light |
        |---|---|
        | Under-seat item | Included |
        | Cabin case | ⟦€18¦€11⟧ online |
        | 23 kg hold bag | €32 per flight online, €55 at the airport |

        Good news for parents: there's no charge for a stroller or ⟦car seat¦travel cot⟧. If you need a hold bag, it's cheaper to buy it ⟦online¦at the airport⟧.

        ⟦<none>Wishing you and your little one a smooth journey ✈️</none>¦Enjoy priority boarding with your little one ✈️⟧

- context:
    - |
      The Quillon House Hotel: guest information
      Check-in is from 3 pm and check-out is by 11 am. Late check-out until 2 pm may be requested for $40, subject to availability. Reception is staffed around the clock and will store luggage at no cost.
      Breakfast is served in the Orangery from 6:30 to 10:00 on weekdays and from 7:30 to 11:00 at weekends. It costs $19 per adult; children under 10 eat free.
      Dogs up to 40 lb are welcome in ground-floor rooms for $25 a night. They may not be left alone in the room or taken into the Orangery.
      Flexible bookings can be cancelled without charge until 48 hours before arrival, after which the first night is payable. Advance Saver bookings are non-refundable.
  replies:
    - input: We'd like to bring our 25 lb beagle for three nights. Is that OK, and do you have parking?
      output: |
        <none>Dear Guest,</none>

        <none>Thank you for considering us for your stay.</none> Your beagle is most welcome, as we accept dogs weighing up to ⟦40¦50⟧ lb. You would be accommodated on the ⟦ground¦top⟧ floor, with a nightly supplement of $25. <derived>For three nights, the supplement totals $75.</derived> We ask that your dog is never left unattended in the room and stays out of the Orangery. ⟦¦A bed and water bowl will be waiting on your arrival.⟧

        <gap>Regrettably, the information available to me does not mention ⟦parking¦breakfast prices⟧.</gap>

        <none>With kind regards,</none>
        <none>Guest Services</none>
    - input: My flight on Sunday isn't until the evening. What are my options?
      output: |
        You'd normally need to be out of your room by ⟦11 am¦noon⟧, but you have two options:

        - **Keep the room longer.** For $40 you can ask to stay until 2 pm, ⟦though it depends on availability¦and it's always guaranteed⟧.
        - **Leave your bags with us.** The front desk will look after them ⟦for free¦for $5 each⟧.

        If you fancy a slow start, Sunday breakfast runs until ⟦11:00¦10:00⟧. <none>Which of those suits you better?</none>
    - input: I booked Advance Saver and need to cancel. Refund?
      output: |
        <none>I'm sorry your plans have changed.</none> An Advance Saver reservation can't be refunded⟦¦, but you can move it to new dates⟧. Free cancellation applies to ⟦Flexible¦Premium⟧ bookings, up to ⟦48¦24⟧ hours ahead of arrival.

- context:
    - "Lost or stolen cards. If you cannot find your Tessick Bank debit card, freeze it in the app under Cards > Freeze. Freezing stops card purchases and cash withdrawals, but Direct Debits and standing orders continue. You can unfreeze at any time. If the card has been stolen, select Report stolen: it is cancelled permanently and a replacement is posted, arriving in 3 to 5 working days. Your PIN stays the same. Standard replacement is free; next-day courier delivery is £12."
    - "Payments you don't recognise. Tap the transaction and choose Dispute within 120 days of the payment. Most disputes are resolved in 10 working days. We will never ask for your PIN or ask you to move money to another account."
  replies:
    - input: someone nicked my wallet and there's a £84 payment I didn't make!!
      output: |
        <none>That's a horrible thing to happen, so let's get it sorted.</none>

        1. **Cancel the card.** Choose *Report stolen* in the app, which shuts it down ⟦for good¦for 30 days⟧.
        2. **Challenge the ⟦£84¦£48⟧ payment.** Tap on it, then pick *Dispute*. ⟦Most¦All⟧ cases are settled in 10 working days.
        3. **Watch for your new card.** It should reach you in three to five working days, or you can pay £12 to have it couriered the next day.

        You'll ⟦keep your current PIN¦get a new PIN in a separate letter⟧. <none>Take care of yourself, and shout if you need me.</none>
    - input: If I freeze my card will my rent standing order still go out?
      output: |
        Yes, your rent will still be paid, because a freeze doesn't affect standing orders⟦ or Direct Debits¦ or card purchases⟧. You ⟦won't¦will still⟧ be able to take out cash while the card is frozen. You can lift the freeze whenever you like⟦¦ by calling our helpline⟧.

- context:
    - "Harrowgate Mutual travel insurance comes in two levels. Essential covers emergency medical costs up to £2 million, cancellation up to £1,500 and baggage up to £1,000, with an excess of £100 per claim. Premier covers emergency medical costs up to £10 million, cancellation up to £5,000 and baggage up to £2,500, with an excess of £50. Winter sports are included in Premier and are an optional extra on Essential."
    - "Claims must be submitted online within 31 days of your return home. Theft must be reported to local police within 24 hours of discovery and a written report obtained. We do not cover belongings left unattended in a public place. Pre-existing medical conditions are covered only if declared and accepted by us in writing."
  replies:
    - input: What's the difference between the two levels? I'm going skiing.
      output: |
        <none>Great question!</none> <none>Here's how they compare.</none>

        | | Essential | Premier |
        |---|---|---|
        | Emergency medical | £2 million | £10 million |
        | Cancellation | ⟦£1,500¦£1,000⟧ | £5,000 |
        | Baggage | £1,000 | £2,500 |
        | Excess | £100 | ⟦£50¦None⟧ |

        ⟦<none>**For your ski trip**</none>¦**Off-piste rescue is covered on both levels**⟧

        Premier has winter sports cover built in. With Essential, ⟦you'd have to add it on¦there's no way to get it⟧.

        <none>Would you like me to go through any of these in more detail?</none>
    - input: My bag was snatched off my shoulder this morning in Lisbon. I have Essential. What now, and how fast do you pay?
      output: |
        <none>I'm so sorry, that must have been frightening.</none> The urgent step is to tell ⟦the local police¦your embassy⟧ within 24 hours and get their report in writing (source 2). Once you're home, you have ⟦31¦60⟧ days to file your claim online (source 2). Your policy insures baggage for as much as ⟦£1,000¦£2,500⟧, and you bear the first £100 yourself (source 1).

        <gap>The policy wording I can see doesn't say ⟦how quickly claims are paid¦whether unattended belongings are covered⟧.</gap> <none>I hope the rest of your trip is kinder to you.</none>

- context:
    - "Roaming with Pellam Mobile. In our Europe Zone you can use your UK minutes, texts and data for £2 a day, with a fair use limit of 20 GB a month. Customers on the Max plan pay no daily charge in the Europe Zone. In the World Zone, which includes the USA, Canada and Australia, the charge is £6 a day on all plans. You are only charged on days when you make a call, send a text or use data. Receiving texts is always free."
    - "Roaming is off by default on new accounts. Turn it on in the MyPellam app under Settings > Abroad, then restart your phone. Roaming spend is capped at £45 a month unless you change the cap. Daily passes do not apply on ships or aircraft."
  replies:
    - input: Off to Canada for 5 days, I'm on Max and will use my phone every day. Is it free?
      output: |
        Not in Canada, sadly! It falls in our World Zone, where everyone pays ⟦£6¦£2⟧ a day, Max customers included. <derived>Five days of use would come to £30.</derived> Max only waives the daily fee in ⟦the Europe Zone¦Europe and the USA⟧.

        📱 Before you fly, check that roaming is switched on under **Settings > ⟦Abroad¦Network⟧** in MyPellam. If you have to turn it on, reboot your phone afterwards. ⟦¦We'll text you each time a new daily charge starts.⟧

        <none>Have an amazing time! 🍁</none>
    - input: Will I be charged if I only receive a code by text from my bank while away?
      output: |
        No, incoming texts never cost anything. The daily fee only kicks in if you ⟦place a call¦switch your phone on⟧, send a text or use data. There's also a default ⟦monthly¦weekly⟧ limit of £45 on roaming charges, which you ⟦can¦can't⟧ adjust.
    - input: What does data cost on a cruise ship?
      output: |
        <gap>I wasn't able to find ⟦a price for data at sea¦the daily price for the World Zone⟧.</gap> What I can tell you is that the daily passes ⟦aren't¦are⟧ valid on ships. Unless you've changed it, your roaming spend is limited to ⟦£45¦£20⟧ each month. <none>It's worth checking with our team before you sail.</none>

- context:
    - |
      Moving home with Corvane Energy

      Tell us at least 2 days before you move, and no more than 28 days ahead, using the Moving form in your online account. On moving day take readings from your gas and electricity meters and send them within 5 days; if you don't, your final bill will be estimated. Smart meters send the readings automatically.

      We issue the final bill within 6 weeks. Any credit is returned to your bank account within 10 working days of that bill. Please leave your Direct Debit in place until the final bill is settled.

      Fixed tariffs can be taken to your new address without a fee. If you end a fixed tariff instead, the exit fee is £50 per fuel, except in the last 49 days of the term. The variable tariff has no exit fee.
  replies:
    - input: I've got gas and electric on a fix with 8 months left and I'm moving. Will it cost me to leave?
      output: |
        Yes, ending your fix now would mean paying ⟦£50¦£75⟧ for each fuel. <derived>With both gas and electricity, that's £100 in total.</derived> The charge is only dropped during the final ⟦49¦28⟧ days of the contract.

        You can avoid it by bringing the tariff along to your new home, which is free⟦¦ and restarts your fixed term⟧. Either way, fill in the Moving form in your online account at least two days beforehand.

        ⟦<none>Best of luck with the packing!</none>¦Best of luck with the packing, and enjoy your £25 home mover credit!⟧
    - input: What do I do on the day I move out? Should I cancel the direct debit?
      output: |
        <none>**On the day**</none>
        Read your gas and electricity meters and get the numbers to us within ⟦five¦ten⟧ days. Otherwise we'll ⟦base your last bill on an estimate¦add a late fee to your last bill⟧. With a smart meter, that's all done for you.

        <none>**Your Direct Debit**</none>
        Don't cancel it until the closing bill has been paid. That bill can take up to six weeks. If we owe you money, it'll be ⟦paid into your bank¦sent by cheque⟧ within 10 working days of the bill.

        <none>Does that cover everything you needed?</none>

- context:
    - "Membership at Ironbark Fitness. Off-Peak is $24 a month and gives entry from 10 am to 4 pm on weekdays. Anytime is $39 a month, with 24-hour entry and all group classes. Plus is $55 a month and adds the sauna and two guest passes each month. A $20 joining fee applies to all plans. Members must be 16 or older."
    - "Freezing and cancelling. Anytime and Plus members may freeze for up to 3 months in a year at $5 a month. The freeze fee is waived for injury or pregnancy with a doctor's note. To cancel, give 30 days' notice through the member portal. Cancellations are not accepted by phone or at the front desk."
  replies:
    - input: Broke my ankle. I'm on Anytime, can I pause?
      output: |
        <none>Ouch, sorry to hear that!</none> You sure can: Anytime lets you put things on hold for as long as ⟦three¦six⟧ months a year. It's normally ⟦$5¦$20⟧ per month. Since you're injured, though, you won't pay that ⟦if you give us a doctor's note¦and no paperwork is needed⟧.

        ⟦<none>Rest up and get well soon 💪</none>¦Rest up, and we'll see you at your free comeback session 💪⟧
    - input: I want evening classes, don't care about the sauna. Which plan, and is there a student discount?
      output: |
        **Anytime** is the one for you. It costs ⟦$39¦$55⟧ monthly, gets you in day or night, and covers every group class⟦¦ plus a personal training session⟧. Off-Peak wouldn't work, as access ends at ⟦4¦5⟧ pm. <derived>Counting the $20 joining fee, your first month on Anytime would be $59.</derived>

        <gap>I don't see anything about ⟦student pricing¦a minimum age⟧ in the membership details.</gap>

        <none>Ready to get started?</none>

- context:
    - "Appointments at Wrenfield Medical Practice. Same-day appointments are released at 8:00 each weekday and must be booked by phone. Routine appointments can be booked online up to four weeks ahead. A standard appointment lasts 10 minutes; ask for a double if you have more than one problem. If you arrive more than 10 minutes late you may be asked to rebook. Interpreters are free with three working days' notice."
    - "Tests. Blood tests are taken on Tuesday and Thursday mornings. For a fasting test, have nothing but water for 12 hours beforehand. Most results are back within five working days. Ring after 14:00 for results. We only contact you if the doctor needs to follow up. Results cannot be given to a relative without your written consent."
  replies:
    - input: I have a fasting blood test Thursday at 9am. When do I stop eating, and how do I get results?
      output: |
        You'll need to fast for ⟦12¦8⟧ hours before the test. <derived>For a 9 am appointment on Thursday, that means no food after 9 pm on Wednesday.</derived> Water is fine during that time⟦¦, and so is black coffee⟧.

        Results usually take up to five working days. To get yours, phone the practice ⟦after 2 pm¦before 2 pm⟧. You'll hear from us ⟦only if the doctor wants to follow something up¦whatever the result⟧.

        <none>I hope it all goes smoothly.</none>
    - input: My mum doesn't speak much English and has a few things to discuss. How should I book for her? Can I ring for her results too?
      output: |
        <none>It's kind of you to arrange this for her.</none>

        - **Booking:** Routine slots are available online as far as ⟦four¦six⟧ weeks in advance.
        - **Length:** As she has several concerns, request a double appointment.
        - **Language:** We can provide an interpreter at no cost if you tell us ⟦three working days¦24 hours⟧ ahead.
        - **Results:** We can share them with you once she has given permission ⟦in writing¦over the phone⟧.

        ⟦<none>Please let me know if either of you has other questions.</none>¦Please let me know if she'd like to try our Saturday clinic.⟧
    - input: need to see a dr today
      output: |
        <none>Sorry you're not feeling well.</none> Please ⟦call the practice¦use the online form⟧, as that's the only way to book for the same day. Slots open at ⟦8 am¦8:30 am⟧, Monday to Friday. Try to be on time, because you ⟦might¦will always⟧ have to rebook if you're over 10 minutes late.

- context:
    - "Refills. Larkspur Pharmacy customers can request a refill in the app, by phone, or by scanning the barcode on the label. Requests received before noon are ready the same day after 4 pm; later requests are ready the next business day. If no refills remain we contact your prescriber, which can add up to 3 business days. Filled prescriptions are held for 10 days and then returned to stock."
    - "Delivery. Home delivery within 8 miles costs $4.50 and is free for customers aged 65 and over. Controlled medicines and items that need refrigeration are not delivered and must be collected in person with photo ID."
    - "Disposal. Unused tablets may be left in the green bin by the counter. We cannot accept needles."
  replies:
    - input: I'm 71 and live 3 miles away. Can you deliver my blood pressure tablets and my refrigerated insulin?
      output: |
        You live inside our ⟦8¦5⟧-mile delivery area, and at 71 you ⟦wouldn't pay anything¦would pay half price⟧ for the service. Your tablets can come to your door, as long as they aren't a controlled medicine.

        The insulin is a different matter, I'm afraid. We don't deliver anything that has to be kept cold⟦¦, because our vans have no fridges⟧. You'll have to pick it up yourself and show ⟦photo identification¦your insurance card⟧.

        <none>I apologize for the extra trip.</none>
    - input: My label says 0 refills. What happens if I request one, and what will my copay be?
      output: |
        Go ahead and send the request by app, phone or ⟦barcode scan¦email⟧.[^1] Since you're out of refills, ⟦we'll reach out to¦you'll have to call⟧ your prescriber.[^1] That may mean waiting as many as three extra business days.[^1] Once it's filled, we'll keep it for you for ⟦10¦14⟧ days.[^1]

        <gap>As for ⟦your copay¦the delivery charge⟧, I don't have that information.</gap> <none>The pharmacy team would be the best people to ask.</none>

- context:
    - "Bulky waste. Eastmere Borough Council collects up to three large household items for £27, and each further item for £8, to a maximum of six. Residents receiving Council Tax Support get one free collection a year. Book online and put the items at the front boundary of your property by 6:30 am on the day. Crews cannot enter your home. We take furniture, mattresses and fridges, but not rubble, paint or tyres. Cancel at least two working days before for a refund."
    - "Recycling centre. The Tanyard Lane centre is open 9 am to 5 pm every day except Wednesday. It is free to residents with proof of address. Vans need a permit. Paint and up to four bags of rubble per visit are accepted."
  replies:
    - input: I need rid of a sofa, two armchairs, a mattress and a fridge. How much?
      output: |
        The council can take all of those. The first three items cost £27, and any extras are ⟦£8¦£6⟧ apiece. <derived>Your five items would therefore cost £43.</derived> If you get ⟦Council Tax Support¦a state pension⟧, you are entitled to one collection each year without charge.

        <none>To arrange it:</none>

        1. Make your booking online.
        2. Leave everything at the front edge of your property by ⟦6:30¦7:30⟧ am on collection day.

        Please note that the crew ⟦is not able to come¦can also come⟧ indoors to fetch items.
    - input: Can you pick up old paint tins? If not can I drop them off on Wednesday?
      output: |
        No on both counts, unfortunately. Paint is excluded from bulky collections⟦¦ as it's a fire risk⟧, and the ⟦Tanyard Lane¦Tanner Road⟧ recycling centre is shut on Wednesdays. You can take it there on any other day between 9 and ⟦5¦6⟧. There's no charge for residents, so just bring something that shows your address. <none>Will you be going by car or van?</none> I ask because ⟦a van requires a permit¦vans are banned from the site⟧.

- context:
    - |
      University of Aldermoor: coursework deadlines

      Work submitted late without an extension loses 5 marks for each calendar day, for up to five days. After that it receives zero.

      Students may self-certify for a 7-day extension twice per academic year. No evidence is required, but the request must be made in the Student Hub before the deadline. Self-certification cannot be used for exams or group projects.

      For longer periods, submit an Exceptional Circumstances claim with independent evidence, such as a medical letter, no later than 10 working days after the deadline. Claims are decided by a faculty panel. Individual tutors cannot grant extensions. Computer failure, holidays and paid work are not accepted as grounds for a claim.
  replies:
    - input: My essay's due on 12 March and I've got flu. Never asked for an extension before. Do I email my tutor?
      output: |
        <none>Flu on top of a deadline is rotten luck.</none> Your tutor ⟦doesn't have the power to¦is the right person to⟧ give you more time. The simplest route is to self-certify through the Student Hub before the essay is due, which buys you an extra week. <derived>Your new deadline would be 19 March.</derived> You ⟦don't need¦will need⟧ a doctor's note for this. You can do it two times per ⟦academic year¦semester⟧.

        If a week isn't enough, make an Exceptional Circumstances claim backed by independent evidence. ⟦A faculty panel¦Your head of department⟧ will make the decision.

        <none>Feel better soon!</none>
    - input: laptop died and I handed in 2 days late. how bad is it
      output: |
        Without an extension, you lose five marks for every ⟦calendar¦working⟧ day. <derived>Two days late means 10 marks off.</derived> Computer trouble ⟦doesn't count¦counts⟧ as a reason for an Exceptional Circumstances claim. Self-certifying has to be done ⟦before the deadline¦within a day of the deadline⟧, so it's too late for that. <none>I know that isn't what you were hoping to hear.</none>
    - input: Can our project group self-certify? And can we appeal if a claim is refused?
      output: |
        <none>**Self-certifying**</none>

        No, that option isn't open to group projects or ⟦exams¦dissertations⟧. For an Exceptional Circumstances claim, you have until ⟦10¦5⟧ working days after the due date. You'd need to include independent proof, ⟦for example¦which must be⟧ a medical letter.

        <none>**Appeals**</none>

        <gap>The guidance I have is silent on ⟦appealing a refused claim¦who decides claims⟧.</gap> <none>You may want to ask the university directly.</none>

- context:
    - "Repairs. Tenants of Oakhollow Lettings should report repairs through the tenant portal. Emergencies (burst pipes, total loss of power, or no heating between 1 October and 31 March) should be phoned in on 555-0142 and are attended within 24 hours. Urgent repairs, such as a broken oven, are attended within 5 working days, and routine ones within 20. Tenants are responsible for light bulbs and smoke alarm batteries. Except in emergencies, we give 24 hours' written notice before entering."
    - "Ending your tenancy. After the fixed term, give one month's notice in writing. The deposit is returned within 14 days of the check-out inspection, less the cost of any damage or unpaid rent. We make no deduction for fair wear and tear. Lost keys are charged at £15 each. Professional cleaning is not required."
  replies:
    - input: It's January and our heating has completely stopped.
      output: |
        <none>That sounds miserable, and I'm sorry.</none> Having no heat in January counts as an emergency, so please ring **⟦555-0142¦555-0124⟧**. Someone will come out within ⟦24 hours¦4 hours⟧. ⟦¦We'll drop off portable heaters in the meantime. ⟧<none>Try to keep warm.</none>
    - input: I'm moving out now my fixed term has ended. The carpet's a bit worn from normal use and I've lost a key. Will I get my deposit back?
      output: |
        <none>Hello,</none>

        <none>Thanks for letting us know about your move.</none>

        You won't be charged for the carpet if it's just ordinary wear. The missing key will cost you ⟦£15¦£50⟧. Any damage or rent still owing would come out of the deposit, and the rest will be with you within two weeks of ⟦the check-out inspection¦your notice⟧. You ⟦don't have to¦also have to⟧ hire professional cleaners.

        If you haven't already, please send us ⟦a month's¦two months'⟧ written notice.

        <none>All the best,</none>
        <none>The Lettings Team</none>

- context:
    - "Can't attend? Stubwell tickets are non-refundable, but may be listed on Stubwell Resale at no more than face value until 6 hours before the event. Sellers pay a 5% fee and are paid 7 days after the event. You can also transfer a ticket to a friend for free in the app; the friend needs a Stubwell account. Each ticket can be transferred only once."
    - "Changes to events. If an event is cancelled, we refund the ticket price and booking fee automatically within 14 days. Postage is not refunded. If it is rescheduled, your tickets remain valid, or you may request a refund within 21 days of the announcement. A change of support act does not qualify for a refund."
    - "Entry. Mobile tickets appear in the app 48 hours before the event. Screenshots will not scan."
  replies:
    - input: Can't make Saturday's gig anymore. Can I just send my mate a screenshot?
      output: |
        A screenshot won't get them through the door, but you've got two other options! 🎟️

        **Send it to your mate.** Transfers in the app ⟦cost nothing¦cost £2⟧. They'll need an account of their own, and a ticket can only be passed on ⟦one time¦twice⟧.

        **Sell it.** Put it on Stubwell Resale, priced at ⟦face value or below¦whatever you like⟧, up to six hours before the show. We take 5%, and you get your money a week after ⟦the gig¦it sells⟧.

        <none>Gutted you're missing it!</none>
    - input: The show has been moved to November. Do I get refunded automatically?
      output: |
        No, automatic refunds are for cancelled events. Your existing tickets ⟦will work¦need to be reissued⟧ for the ⟦November¦December⟧ date. If you can't go, ask for your money back within ⟦21¦14⟧ days of when the change was announced. <none>Do you think you'll be able to make the new date?</none>
    - input: Concert is tomorrow week and I can't see my tickets in the app. Also is the venue step-free?
      output: |
        <none>No need to panic!</none> Mobile tickets only show up ⟦two days¦two hours⟧ ahead of the event, so it's normal not to see them yet. ⟦¦You'll get an email as soon as they're ready. ⟧On the night, use the ticket in the app, since screenshots ⟦can't be scanned¦only scan at the box office⟧.

        <gap>I have no information on ⟦step-free access at the venue¦transferring tickets to a friend⟧.</gap> <none>I'd suggest asking the venue.</none>

- context:
    - "Order problems. If an item from your Nibblerun order is missing or wrong, open the order and tap Get Help within 24 hours of delivery. A photo is required for wrong or damaged items, but not for missing ones. You can choose Nibblerun credit, which is instant, or a card refund, which takes 3 to 5 business days. We cannot redeliver individual items."
    - "You may cancel for free until the restaurant accepts the order. After that the food is charged in full, but the delivery fee is refunded. Riders wait 8 minutes at the address before leaving."
    - "Nibblerun Pass costs $7.99 a month and removes the delivery fee on restaurant orders over $15 and grocery orders over $30. Service fees still apply. New members get a 14-day free trial. All tips go to the rider."
  replies:
    - input: my fries weren't in the bag. can you send them over
      output: |
        <none>Oh no, nobody should have to go without their fries! 🍟</none> We can't send out single items, but you can get your money back for them.

        1. Open your order and hit **⟦Get Help¦Report Rider⟧** within 24 hours of it arriving.
        2. Pick either credit, which lands right away⟦¦ with a 10% bonus⟧, or a refund to your card in 3–5 business days.

        ⟦No photo needed¦You'll need a photo of the bag⟧ for a missing item. <none>Thanks for bearing with us!</none>
    - input: Does the Pass mean I pay no fees at all?
      output: |
        Not quite. For ⟦$7.99¦$9.99⟧ monthly, delivery is free when you spend more than $15 at a restaurant or more than ⟦$30¦$15⟧ on groceries. You'll still be charged service fees⟦¦, though at a reduced rate⟧. New members get their first ⟦two weeks¦month⟧ free. <none>Want to give it a go?</none>

- context:
    - "Delay compensation. If your Northvale Rail journey arrives late, you can claim 25% of the single fare for a delay of 15 to 29 minutes, 50% for 30 to 59 minutes, and 100% for 60 minutes or more. The cause of the delay does not matter. Claims must be made within 28 days of travel, online or on a paper form, with a picture of the ticket. We pay by bank transfer or travel voucher and aim to respond in 20 working days. We do not compensate for missed flights or events."
    - "Lost property. Items found on our trains are kept at Kelby Junction for three months. The office opens Monday to Friday, 9:00 to 17:00. There is a £3 collection fee, or £10 for phones and laptops. Perishable goods are thrown away the same day."
  replies:
    - input: My train was 40 minutes late because of a storm. Single ticket, £36. Am I owed anything?
      output: |
        Yes. A 40-minute delay qualifies for ⟦half¦a quarter⟧ of your fare, and it makes no difference that the weather was to blame. <derived>On a £36 ticket, you would receive £18.</derived>

        Submit your claim within ⟦28¦20⟧ days of the journey, either online or on paper. Include ⟦a photo of your ticket¦a delay slip from the conductor⟧. Payment is made by bank transfer or as a travel voucher, and we ⟦try¦guarantee⟧ to reply within 20 working days.

        <none>We apologise for the disruption to your journey.</none>
    - input: Left my laptop on the train last night. Can you post it to me?
      output: |
        <none>What a stressful thing to lose.</none> <gap>Our help pages don't say ⟦whether items can be posted back¦where found items are stored⟧.</gap> If it has been found, it will be held at ⟦Kelby Junction¦Kelby Central⟧ for three months. You can collect it ⟦on weekdays¦any day⟧ between 9 am and 5 pm. The fee for a laptop is ⟦£10¦£3⟧. <none>Fingers crossed it turns up!</none>

- context:
    - "Savings at Dunmarrow Building Society. The Easy Saver pays 2.8% variable, can be opened with £1 and allows unlimited withdrawals. The One-Year Bond pays 4.3% fixed on balances from £1,000 to £250,000. No withdrawals are permitted during the term, and deposits are accepted only in the first 14 days. The Regular Saver pays 5.1% on monthly deposits of up to £200 and is only for members who hold a Dunmarrow current account."
    - "Interest is paid annually on all accounts. We write to bond holders 30 days before maturity. If we receive no instructions, the money is moved to an Easy Saver. Accounts can be opened online or in a branch by UK residents aged 18 or over."
  replies:
    - input: I have £5,000 but might need it at short notice. Is the bond a good idea?
      output: |
        The bond locks your money away, as you ⟦can't take anything out¦can make just one withdrawal⟧ until the year is up. It does pay a fixed ⟦4.3%¦5.1%⟧.

        With the Easy Saver, you can dip in as often as you want. The trade-off is a lower rate of 2.8%, which ⟦can change¦is guaranteed for a year⟧. You can set up either one ⟦online or at a branch¦by phone or post⟧.

        <none>Only you can judge what's right for your circumstances.</none> <none>How likely are you to need the money?</none>
    - input: What happens when my bond ends?
      output: |
        You'll hear from us in writing ⟦30¦14⟧ days before it matures [2]. If you don't tell us what you'd like done, your savings go into ⟦an Easy Saver¦a new one-year bond⟧ [2]. That account earns a variable 2.8% and has no cap on withdrawals [1]. Its interest is added ⟦once a year¦every month⟧ [2].
    - input: Can anyone get the 5.1% account? What if I skip a month?
      output: |
        <none>Happy to clarify.</none> The Regular Saver is reserved for people who have a ⟦current account¦mortgage⟧ with us. You also need to live in the UK and be at least ⟦18¦16⟧. You can pay in ⟦as much as¦no less than⟧ £200 each month.

        <gap>The account details don't explain ⟦what happens if you miss a deposit¦how often interest is paid⟧.</gap> <none>I'd rather not guess on that one.</none>

- context:
    - |
      Fernlink Broadband: installation and faults

      Full fibre installation takes about two hours. Someone aged 18 or over must be at home. Engineers visit Monday to Saturday, either 8 am to 1 pm or 1 pm to 6 pm. If you rent, get your landlord's permission first, as we drill a small hole in an outside wall. Appointments can be moved free of charge until noon the day before; missed appointments cost £35.
    - |
      A steady green light on the hub means you are online. Flashing amber means it is updating: do not unplug it. If the light is red, check the cable in the WAN port, turn the hub off for 30 seconds, then turn it on and wait five minutes. If it is still red, report a fault in the app. When a total loss of service lasts beyond two working days, we credit £9 for each further day automatically.
  replies:
    - input: Hub's showing red and there's no internet.
      output: |
        <none>Let's try to get you back online.</none>

        1. Make sure the cable is properly plugged into the ⟦WAN¦LAN 1⟧ port.
        2. Power the hub down for ⟦half a minute¦ten minutes⟧.
        3. Switch it back on⟦¦ while holding the reset button⟧.
        4. Give it five minutes.

        Solid green means you're connected again. If it stays red, log a fault through the app. Should you be completely cut off for more than two working days, you'll get £9 for every extra day ⟦without having to ask¦once you submit a claim⟧.

        <none>Tell me how you get on.</none>
    - input: I'm renting, install is on Friday. Can my 17-year-old let the engineer in?
      output: |
        I'm afraid that won't be enough, as there has to be an adult of 18 or older at home. The job takes roughly ⟦two¦four⟧ hours. If Friday's no good, you can rearrange at no cost. <derived>You'd need to do that by midday on Thursday.</derived> A missed visit carries a ⟦£35¦£9⟧ charge.

        <none>One more thing to bear in mind.</none> Because you're a tenant, get your landlord's OK beforehand, since the engineer has to ⟦drill through an exterior wall¦dig up part of the garden⟧. ⟦<none>Shall we look at another day?</none>¦Shall we look at one of our Sunday slots?⟧

- context:
    - "Car hire with Rovetta. Drivers must be at least 21 and have held a licence for two years. Those under 25 pay a young driver surcharge of €14 a day and cannot hire Prestige cars. Additional drivers cost €9 a day each. At the desk, present your physical licence, a passport and a credit card in the main driver's name. Debit cards are accepted for payment but not for the deposit, which is €400, or €1,200 for Prestige cars."
    - "Cars are supplied with a full tank and should come back full; otherwise we charge for the missing fuel plus a €25 service fee. There is a 59-minute grace period for returns, after which an extra day is charged. Mileage is unlimited. Out-of-hours returns are possible at airport branches only, using the key box."
  replies:
    - input: I'm 23, licence since I was 18. Can I rent for 4 days, and is a debit card OK?
      output: |
        Yes, you meet our age and licence requirements, although ⟦Prestige cars¦automatic cars⟧ are off limits until you're 25. There's also a daily young driver fee of ⟦€14¦€9⟧. <derived>Over four days, that adds €56.</derived>

        You can pay for the rental by debit card, but the ⟦€400¦€1,200⟧ deposit has to go on a credit card in your name.

        <none>What to bring:</none>
        * Your driving licence (⟦the physical one¦a digital copy is fine⟧)
        * Passport
        * Credit card

        <none>Happy driving! 🚗</none>
    - input: Might be half an hour late bringing the car back and won't have time to fill up.
      output: |
        Half an hour is fine, since you get ⟦59¦90⟧ minutes' leeway before another day is billed. Skipping the fill-up means paying for the fuel that's missing, ⟦with a €25 fee on top¦with nothing else on top⟧. If you arrive after closing, the key box is an option at ⟦airport locations only¦every branch⟧. <none>Drive safely, and don't rush.</none>

- context:
    - "Delivery. Hearth & Hollin delivers sofas and other large furniture with a two-person team to the room of your choice for $79, free on orders over $1,200. Assembly is an additional $45 per item. We will take away your old sofa for $60 if this is booked at least 3 days before delivery. You receive a three-hour delivery window by text the evening before. In-stock items arrive in 1 to 2 weeks, and made-to-order pieces in 8 to 10 weeks."
    - "Guarantee. Sofa frames are guaranteed for 15 years, and cushions and fabric for 2 years. The guarantee does not cover fading from sunlight, pet damage or commercial use, and cannot be passed to a new owner. To claim, email photos and your order number to care@example.com. Made-to-order pieces can be cancelled only within 48 hours of ordering."
  replies:
    - input: Ordering a $1,450 made-to-order sofa. When will it come and will you take the old one?
      output: |
        <none>How exciting!</none> Made-to-order sofas take ⟦eight to ten¦one to two⟧ weeks to arrive. Your order is above the $1,200 threshold, so delivery is on us⟦¦, and so is assembly⟧. Two team members will carry it to whichever room you like, and we'll text you a ⟦three¦two⟧-hour slot the night before.

        And yes, we can haul away the old one for $60⟦¦ and donate it to charity⟧. Just arrange that three or more days ahead of delivery.

        <none>I hope you love it!</none>
    - input: The frame on my 6-year-old sofa has cracked, and the cat's shredded one arm. Covered?
      output: |
        <none>I'm sorry to hear about the state of your sofa.</none>

        **The frame is still under guarantee.** Frames are protected for ⟦15¦10⟧ years.

        **The arm is not covered.** Damage done by pets is excluded⟦¦ unless you bought our care plan⟧.

        To get a claim going for the frame, send pictures along with your ⟦order number¦original paper receipt⟧ to care@example.com. ⟦<none>We appreciate your patience.</none>¦We appreciate your patience during the five days our technician needs to review it.⟧
    - input: Do you offer financing?
      output: |
        <gap>Sorry, I can't find anything on ⟦financing or payment plans¦delivery costs⟧.</gap> In case it helps with budgeting, large furniture ships for ⟦$79¦$60⟧ unless you spend over $1,200. Having it put together costs another $45 per ⟦piece¦order⟧. <none>Our sales staff may be able to tell you more.</none>

- context:
    - "Leaks. Selwater is responsible for the mains and for the pipe up to your property boundary. The supply pipe from the boundary to your home, and all indoor plumbing, is the owner's responsibility. To test for a leak, turn off all taps and appliances, read the meter, wait one hour and read it again. If the reading has changed, you probably have a leak. Metered customers who repair a supply pipe leak within 30 days of finding it can claim a leak allowance for the lost water, once per address. Dripping taps and toilets do not qualify."
    - "Help with bills. Our Steady tariff cuts bills by 40% for households with an income below £19,000. Apply online with proof of income. Any customer may ask for a payment break of up to three months. We never disconnect homes for non-payment."
  replies:
    - input: My metered bill has doubled. How do I tell if there's a leak, and who pays?
      output: |
        <none>A jump like that is understandably worrying.</none>

        <none>## Checking for a leak</none>
        Shut off everything that uses water and note the number on your meter. Look again after ⟦an hour¦15 minutes⟧. If it has moved, a leak is ⟦likely¦certain⟧.

        <none>## Who pays</none>
        We look after the pipework as far as your ⟦boundary¦front door⟧. Beyond that point, it's down to the property owner. If the leak is on the supply pipe and you fix it within 30 days of discovering it, you can apply for an allowance for the wasted water⟦¦ and the plumber's bill⟧. Each address can get this only once.
    - input: I lost my job and can't pay. Are you going to cut me off?
      output: |
        <none>I'm really sorry you're going through this.</none> No, we won't turn off your home's water because you can't pay.

        You can request a pause in payments lasting up to ⟦three¦six⟧ months. ⟦¦It won't affect your credit score. ⟧If your household brings in less than ⟦£19,000¦£21,000⟧, the Steady tariff would take 40% off your bills. The application is online, and you'll need evidence of your income.

        <none>You did the right thing by getting in touch.</none> <none>Would it help to talk through either option?</none>

- context:
    - "Fees at Brightmoor Dental. A new patient examination, including X-rays, is £68. Routine check-ups are £45 and a 30-minute hygienist visit is £62. White fillings start at £110. Emergency appointments are £85, not including treatment. Children under 12 are seen free when a parent is registered with us."
    - "The Brightmoor Plan costs £16 a month and includes two check-ups and two hygienist visits a year, with 15% off fillings and crowns. The discount does not apply to whitening or implants. The minimum term is 12 months."
    - "Please give 48 hours' notice to cancel. Later cancellations and missed appointments are charged at £30. The ground-floor surgery is wheelchair accessible."
  replies:
    - input: I go for two check-ups and two cleans a year. Is the plan worth it?
      output: |
        <derived>Paying as you go, those four visits cost £214 a year.</derived> The plan covers the same appointments for ⟦£16¦£12⟧ monthly. <derived>That works out at £192 a year, saving you £22.</derived>

        You'd also pay 15% less for fillings and ⟦crowns¦whitening⟧. Bear in mind that ⟦you're committing for at least a year¦you can leave whenever you like⟧.

        <none>I hope that makes the decision easier.</none>
    - input: I'd like to register myself and my 8 year old. What will it cost and do you do sedation?
      output: |
        <none>We'd love to welcome you both! 😊</none> Your first exam is ⟦£68¦£45⟧, and that covers X-rays too. Once you're on our books, there's no charge for your child, as that applies to all kids under ⟦12¦16⟧. If you ever need to cancel, tell us two days ahead to avoid a ⟦£30¦£85⟧ fee.

        <gap>I'm not sure about ⟦sedation¦wheelchair access⟧, as it isn't mentioned in the information I have.</gap> <none>Do ask when you book.</none>

- context:
    - |
      Resident parking permits, City of Port Averil

      A permit lets you park in resident bays in your own zone. It does not guarantee a space. Restrictions apply Monday to Saturday, 8 am to 6 pm. The first vehicle in a household costs $60 a year and the second $140. Fully electric vehicles are half price. There is a limit of two permits per household. Apply online with your vehicle registration and a lease or utility bill dated within the last 90 days. Permits are digital and there is nothing to display.

      Visitor passes cost $3 a day, up to 40 per household each year.

      Parking tickets are $70, reduced to $35 if paid within 14 days. You may contest a ticket in writing within 28 days. Do not pay a ticket you intend to contest, as payment closes the case.
  replies:
    - input: Just moved here with one gas car. How do I get a permit?
      output: |
        <none>Welcome to the neighborhood!</none> You can apply online, and you'll need:

        - your car's registration
        - a lease or ⟦utility bill¦bank statement⟧ from the past 90 days

        As your household's first vehicle, it will cost ⟦$60¦$140⟧ annually. ⟦Everything is electronic, so you don't need a sticker.¦Your windshield sticker will arrive by mail.⟧ The permit is good for resident bays in ⟦your zone¦any zone⟧, but a spot isn't assured.
    - input: I got a ticket I think is wrong. Should I pay the lower amount now and argue later?
      output: |
        No. Paying ⟦ends the matter¦adds a processing fee⟧, so hold off if you plan to dispute it. Send your challenge ⟦in writing¦by phone⟧ within 28 days. If you decide to accept the ticket after all, it's $35 rather than $70 during the first ⟦14¦21⟧ days.
    - input: My sister's visiting Friday to Sunday by car. What does she need?
      output: |
        She'll need visitor passes, at ⟦$3¦$5⟧ per day. The rules are in force from 8 am to ⟦6¦8⟧ pm every day but Sunday. <derived>So passes for Friday and Saturday will do, for a total of $6.</derived> Your household can have up to 40 of them a ⟦year¦month⟧.

        ⟦<none>Have a wonderful weekend together!</none>¦Have a wonderful weekend together, and remember her first pass is free!⟧

- context:
    - "Pawsworth pet insurance covers vet fees up to £4,000 a year on the Classic policy and £9,000 on Lifetime. Cover for accidents begins 48 hours after the policy starts, and cover for illness after 14 days. The excess is £95 per condition per year. Once a dog turns 9 or a cat turns 11, you also pay 20% of the remaining bill."
    - "We do not pay for vaccinations, neutering, flea treatment or any condition that showed signs before the policy began. Dental illness is covered on Lifetime only, provided the pet has had a dental check in the past 12 months."
    - "Send claims within 90 days of treatment, with an itemised invoice. We can pay your vet directly if the practice agrees. All customers can use the free 24-hour vet nurse line."
  replies:
    - input: My 10-year-old dog's operation is £1,095. Assuming it's covered, what's my share?
      output: |
        <none>I hope your dog is doing all right.</none> You pay the £95 excess first. Because your dog is over 9, you then contribute ⟦a fifth¦a quarter⟧ of what's left. <derived>That's £200 on top of the excess, so your share is £295.</derived>

        Get the claim to us within ⟦90¦30⟧ days of the operation, together with an itemised bill. We can settle up with the vet ourselves, ⟦so long as they're happy with that¦so long as they're in our network⟧.

        ⟦<none>Sending a gentle pat to the patient 🐾</none>¦Sending a gentle pat to the patient, whose recovery food is on us 🐾⟧
    - input: Does Classic cover my kitten's jabs and teeth?
      output: |
        Unfortunately, no. Vaccinations aren't something we pay for, and neither is ⟦neutering¦microchipping⟧ 【2】. For dental illness you'd need the Lifetime policy, and your kitten must have had its teeth checked within the last ⟦year¦six months⟧ 【2】. Lifetime also lifts the annual vet fee limit from £4,000 to ⟦£9,000¦£12,000⟧ 【1】. Whichever you choose, you can speak to a ⟦vet nurse¦veterinary surgeon⟧ for free at any hour 【3】.

- context:
    - "Unaccompanied minors on Cirrowing Air. Children aged 5 to 11 travelling without an adult must use our escort service. It is optional for ages 12 to 17. Children under 5 cannot fly alone. The service costs $110 per child each way, is offered on nonstop flights only, and must be booked by phone at least 72 hours before departure. A parent must stay at the airport until the plane has taken off. The adult meeting the child must show photo ID matching the booking form."
    - "Pregnancy. You may fly without paperwork until the end of week 27. From week 28 we require a letter from a doctor or midwife dated within 10 days of the flight. Travel is not allowed after week 36, or after week 32 for twins. Pregnant passengers cannot sit in exit rows."
  replies:
    - input: My daughter is 9 and flying alone to her grandma's and back. How does it work? Does she get a meal?
      output: |
        <none>A solo trip is a big deal for everyone!</none> At 9, she ⟦is required to¦can choose whether to⟧ travel with our escort service.

        - **Price:** $110 in each direction. <derived>The round trip comes to $220.</derived>
        - **Flights:** Choose one ⟦with no stops¦with at most one connection⟧.
        - **Booking:** Call us at least three days before she leaves.
        - **Drop-off:** Wait at the airport until ⟦her plane is in the air¦she clears security⟧.
        - **Pick-up:** Grandma needs photo ID that matches the details on the form.

        <gap>The policy doesn't tell me ⟦whether a meal is provided¦whether teenagers can use the service⟧.</gap>
    - input: I'll be 30 weeks with twins on the day of my flight. Can I go?
      output: |
        <none>Congratulations!</none> Yes, with twins you can fly through week ⟦32¦36⟧. Since you'll be past week 27, bring a note from your doctor ⟦or midwife¦or pharmacist⟧. It can't be more than ⟦10¦30⟧ days old when you travel. When picking a seat, avoid the exit rows⟦¦, and we'll give you extra legroom for free⟧. <none>I wish you a comfortable trip.</none>

- context:
    - "Halls of residence at Thornleigh College. Birch Court has single rooms with shared bathrooms at £128 a week on a 40-week contract. Rowan House has en-suite rooms at £169 a week for 42 weeks. The Maltings has studios at £215 a week for 51 weeks and is for postgraduates only. All are self-catered. Rent includes heating, electricity, wifi and contents insurance; laundry is paid for separately."
    - "First-year undergraduates who apply by 30 June are guaranteed a room, though not their first choice of hall. Accept your offer within 5 days by paying a £250 deposit. Rent is collected in three instalments, in October, January and April. Overnight guests may stay for up to two nights a week. Students may not keep cars on campus unless they hold a disability permit."
  replies:
    - input: I'm a new undergrad on a tight budget. What's cheapest, and am I sure to get it?
      output: |
        Birch Court is the most affordable, at ⟦£128¦£118⟧ per week with a shared bathroom. <derived>Across the 40-week contract, you'd pay £5,120.</derived> Your heating, power, internet and ⟦contents insurance¦laundry⟧ are all part of the price.

        Apply by ⟦30 June¦31 July⟧ and you're certain of a room, but it may not be in the hall you picked. When the offer comes, you have five days to secure it with £250⟦¦, which is taken off your first instalment⟧.

        <none>Good luck with your first year! 🎓</none>
    - input: Can my boyfriend stay over at Rowan House, and can I bring my car and my hamster?
      output: |
        <none>Taking those one at a time:</none>

        1. He can stay, for a maximum of ⟦two¦three⟧ nights in a week⟦¦, if he signs in at reception⟧.
        2. You can only have a car on campus with a ⟦disability¦commuter⟧ permit.
        3. <gap>⟦Pets aren't¦Rent payment dates aren't⟧ addressed in the pages I can access.</gap>

        <none>Anything else you're wondering about before you move in?</none>

- context:
    - |
      Greenbasket online groceries

      The minimum order is £35. Delivery slots cost £1.50 to £6, and Click & Collect is free. You can edit your order until 11 pm on the night before delivery.

      If a product is out of stock we send the closest alternative, unless you have turned substitutions off. You never pay more than the price of the item you ordered. Hand any unwanted substitute back to the driver for a refund. We do not substitute baby formula or medicines.
    - |
      Basket Points. You earn 1 point per £1 spent, excluding delivery charges and gift cards. Every 200 points becomes a £2 voucher. Vouchers expire after 6 months. Points expire if you do not shop with us for 18 months. Someone aged 18 or over must accept every delivery.
  replies:
    - input: What happens if something I ordered is out of stock? I don't want to be charged more.
      output: |
        <none>That's a fair concern.</none> We'll pick the nearest match, and it won't cost you more than your original choice. If you are not keen on it, ⟦give it back to the driver¦take it to your nearest store⟧ and you'll be refunded. The exceptions are medicines and ⟦baby formula¦alcohol⟧, which we never swap. You can also switch replacements off⟦¦ for a £1 fee⟧.

        ⟦<none>Happy shopping! 🛒</none>¦Happy shopping, and enjoy double points this week! 🛒⟧
    - input: I have 650 points, what's that worth?
      output: |
        <derived>That's enough for three £2 vouchers, or £6, with 50 points left over.</derived> Be sure to spend vouchers within ⟦six¦18⟧ months. You collect ⟦a point¦two points⟧ for each pound you spend. Gift cards and delivery fees ⟦don't¦also⟧ count.
    - input: forgot to add milk, delivery's tomorrow
      output: |
        <none>Easily done!</none> You've got until ⟦11 pm¦midnight⟧ tonight to add it⟦¦, and there's 10% off dairy⟧. Remember that ⟦an adult¦the account holder⟧ has to be there to take the delivery.

- context:
    - "Paying your Veridane credit card. The minimum payment is 2% of the balance or $25, whichever is greater. Payments made by 5 pm Eastern are credited the same day. No interest is charged on purchases if you pay the full statement balance by the due date. The purchase APR is 21.9%. A late payment incurs a $29 fee, which we waive the first time. You can change your due date twice a year in online banking."
    - "Other fees. Cash advances cost 4% (minimum $10) and accrue interest at 27.9% APR from the day of the withdrawal. Balance transfers cost 3%. The Everyday card has no annual fee and a 2.5% foreign transaction fee. The Voyager card costs $85 a year and has no foreign transaction fee."
  replies:
    - input: I missed my payment for the first time ever. What's the fee, and does it go on my credit report?
      output: |
        <none>Thank you for reaching out about this.</none> The late fee is ordinarily ⟦$29¦$25⟧, but you won't be charged it on a first occurrence. To have your payment count today, make it by 5 pm ⟦Eastern¦Pacific⟧. If the timing of your bill is awkward, online banking lets you move the due date ⟦up to two times a year¦as often as you wish⟧.

        <gap>I'm unable to confirm ⟦whether late payments are reported to credit bureaus¦what the purchase APR is⟧, because the materials provided don't cover it.</gap> <none>Please don't hesitate to write back with further questions.</none>
    - input: Which card is better abroad, and is it OK to use at ATMs?
      output: |
        <none>**Spending overseas**</none>

        Voyager adds nothing to foreign purchases, though you pay ⟦$85¦$58⟧ annually to hold it. Everyday is free to keep but tacks on ⟦2.5%¦3%⟧ abroad.

        ⟦<none>**Taking out cash**</none>¦**Taking out cash (limited to $500 a day)**⟧

        Each withdrawal costs 4%, and never less than $10. Interest at 27.9% APR starts building ⟦immediately¦after your due date⟧.

        <none>Roughly how much do you expect to spend while you're away?</none>

- context:
    - "Swimming at Millbrook Leisure Centre. Lane swimming runs from 6:30 to 9:00 on weekdays. Family sessions are on Saturdays and Sundays from 10:00 to 13:00. An adult swim is £5.40, a junior swim (ages 3 to 15) is £2.80, and under-3s are free. Children under 8 must be accompanied in the water by an adult, with no more than two such children per adult. Lockers take a £1 coin, which is returned. Photography is not allowed at the poolside."
    - "Lessons. Children's group lessons start from age 4, last 30 minutes and cost £29 a month. Classes have at most eight pupils. Children enrolled in lessons swim free at family sessions. Missed lessons are not refunded, but we give a credit if we cancel. Adult beginner lessons are on Monday evenings and cost £8 each."
  replies:
    - input: Can I bring my three kids (2, 5 and 7) on my own on Saturday?
      output: |
        <derived>Not on your own, I'm afraid, as all three are under 8 and that's one more than a single adult may supervise.</derived> If another grown-up joins you ⟦in the pool¦or watches from the side⟧, you're all set.

        Saturday's family swim is from 10 am to ⟦1 pm¦3 pm⟧. Adults pay £5.40, the older two are ⟦£2.80¦£2.40⟧ each, and your youngest gets in free. Bring a pound coin for the locker, ⟦which you'll get back¦which is non-refundable⟧.

        <none>Hope to see you all splashing about soon!</none>
    - input: Tell me about lessons for my 6 year old. Is there a waiting list?
      output: |
        <none>Sure, here's a quick rundown.</none> Your child is old enough, as we teach from age ⟦four¦three⟧. Lessons are half an hour long, in groups of ⟦eight or fewer¦at least eight⟧, for £29 per month. As a bonus, pupils don't pay at family sessions⟦¦, and neither do their parents⟧. You won't get money back for a lesson you skip, though you'll be credited if we call one off.

        <gap>There's no mention of ⟦a waiting list¦lessons for adults⟧ in what I've been given.</gap>

- context:
    - "Repairs at Voltby Electronics. Everything we sell has a 24-month warranty against manufacturing faults; refurbished products have 12 months. Batteries are covered for 6 months. Accidental and liquid damage are excluded. Bring the product and proof of purchase to any store. Back up your data first, as devices may be wiped. Repairs usually take 10 to 14 days. If we cannot fix a product under warranty within 28 days, we replace it. Out-of-warranty inspections cost $35, which is deducted from the repair bill if you go ahead."
    - "Price match. If you find an identical new product cheaper at another national retailer within 7 days of purchase, we refund the difference. The product must be in stock there. Marketplace sellers, clearance prices and membership deals are excluded. Claim by live chat with a link to the offer."
  replies:
    - input: The screen on the new laptop I bought 15 months ago has started flickering. Never dropped it.
      output: |
        <none>That must be really annoying to work with.</none> At 15 months, your laptop is still within its ⟦two-year¦three-year⟧ warranty, which covers manufacturing defects.

        <none>Next steps:</none>
        1. Save a copy of your files, because the machine ⟦could¦will definitely⟧ be erased.
        2. Take it to any of our stores along with ⟦proof that you bought it¦the original packaging⟧.

        Expect to be without it for around 10–14 days. If a warranty repair can't be done in four weeks, you'll get ⟦a replacement¦a full refund⟧.

        <none>I'm here if anything's unclear.</none>
    - input: Bought headphones from you 3 days ago and a marketplace seller has them $20 cheaper. Match?
      output: |
        Sorry, no: we don't match marketplace sellers⟦¦ because we can't verify their stock⟧. If another national chain has the same headphones new, in stock and for less within ⟦a week¦a month⟧ of your purchase, we'll pay you back the gap. Clearance and members-only prices don't qualify. To claim, send us the link over ⟦live chat¦email⟧.
