# Written and labelled by a model. Everything in it is made up.
- context:
    - "[1] Returns at Fennick & Wold. You can return unworn clothing with its tags attached within 35 days of delivery. Sale items can be returned within 14 days, for store credit only. Swimwear and pierced jewellery cannot be returned unless faulty."
    - "[2] How to return. Open My Orders, choose Start a Return and select the items. We email you a QR code to show at any ParcelNook counter; no printer is needed. A fee of £2.95 is deducted from the refund or credit. Returns made in one of our stores are free."
    - "[3] Refunds. Refunds go to the original payment method within 6 working days of the parcel reaching our warehouse. The original delivery charge is refunded only if the whole order is returned. We do not offer direct exchanges; please place a new order."
  replies:
    - input: I got a full-price coat last week and it's too big. Can I swap it for a smaller one?
      output: |
        Unfortunately, Fennick & Wold doesn't offer direct exchanges, but you can return the coat and place a new order for the smaller size. It needs to be unworn with its tags attached, and returned within ⟦35¦14⟧ days of delivery [1].

        <none>**How to send it back**</none>
        1. **Start the return:** Open My Orders, choose Start a Return and select the coat.
        2. **Check your email:** You'll receive a QR code, so you won't need a printer.
        3. **Drop it off:** Show the code at any ParcelNook counter⟦¦ within 7 days⟧ [2].

        A £2.95 fee is deducted from your refund, which you can avoid by returning the coat in store. The money goes back to your original payment method within 6 working days of ⟦the parcel reaching the warehouse¦the day you drop it off⟧ [3].

        ⟦<none>Would you like a hand with the new order?</none>¦Would you like a hand with the new order, which will ship free of charge?⟧
    - input: Can I get my money back on a sale dress? And can I return it from abroad?
      output: |
        Sale items can be returned for **store credit only**, so you won't get the money for the dress back on your original payment method.

        <none>Here's what to keep in mind:</none>
        - **Deadline:** You have 14 days to return a sale item.
        - **Condition:** The dress should be unworn, with ⟦its tags still attached¦its original packaging intact⟧.
        - **Cost:** Returning it through ParcelNook costs ⟦£2.95¦£3.95⟧, which is taken off your credit. In-store returns are free.

        ⟦¦Your store credit will be valid for 12 months.⟧

        <gap>The help articles I have don't cover ⟦returns from abroad¦how to start a return⟧.</gap> <none>I'd suggest checking with the support team before you post anything.</none>
- context:
    - |
      Order record:
      {"order_id": "KV-58213", "status": "shipped", "placed": "2025-03-03", "shipped": "2025-03-05", "carrier": "Swiftlark", "tracking": "SL77310942", "estimated_delivery": "2025-03-10", "signature_required": true, "items": [{"name": "Orla floor lamp", "qty": 1, "price": 129.00, "status": "shipped"}, {"name": "Linen shade, oat", "qty": 2, "price": 24.00, "status": "backordered", "expected_ship": "2025-03-21"}], "currency": "USD"}
    - |
      ## Split shipments
      When part of a Kovara Home order is backordered, we send the available items first and the rest later at no extra shipping cost. You are charged for each item only when it ships. Backordered items can be cancelled from the order page at any time before they ship.

      ## Changing your address
      We cannot change the address of a parcel that has shipped. You can ask the carrier to hold it at a depot for up to 5 days; bring photo ID to collect it. Carriers make two delivery attempts before returning a parcel to us.
  replies:
    - input: Where's my order? The shipping email only lists the lamp.
      output: |
        Your order KV-58213 is coming in separate shipments because the linen shades are backordered.

        <none>### Current status</none>
        - **Orla floor lamp:** Shipped on March 5 with Swiftlark and estimated to arrive on ⟦March 10¦March 12⟧. The tracking number is SL77310942.
        - **Linen shades in oat (2):** Expected to ⟦ship¦arrive⟧ on March 21.

        There's no extra shipping cost for the second parcel. You're charged for each item only when it ships, which means you haven't paid for the shades yet. If you'd rather not wait, you can cancel them from the order page ⟦at any time before they ship¦up to 48 hours before they ship⟧.

        **Note:** ⟦A signature is¦No signature is⟧ required on delivery.

        <none>Let me know if there's anything else you'd like me to check on this order.</none>
    - input: I'll be out on the 10th. Can you send the lamp to my office instead?
      output: |
        <none>I'm sorry about the awkward timing.</none> The lamp has already shipped, so we can't change its delivery address to your office.

        <none>You do have a couple of options:</none>

        1. **Ask for a depot hold.** You can ask Swiftlark to hold the parcel at a depot for up to ⟦5¦10⟧ days. Bring ⟦photo ID¦photo ID and your order confirmation⟧ when you collect it.
        2. **Wait for another attempt.** The carrier makes ⟦two¦three⟧ delivery attempts before returning the parcel to us. Keep in mind that this delivery requires a signature.

        For reference, your tracking number is **⟦SL77310942¦SL77319042⟧**. <none>Which option suits you better?</none>
- context:
    - |
      Document 1: Reelhaven plans
      | Plan | Monthly price | Screens at once | Quality | Downloads | Ads |
      |---|---|---|---|---|---|
      | Lite | $5.99 | 1 | 720p | No | Yes |
      | Standard | $11.99 | 2 | 1080p | 2 devices | No |
      | Cinema | $17.99 | 4 | 4K HDR | 6 devices | No |
    - "Document 2: Changing plans. Go to Account > Membership > Change Plan. Upgrades take effect immediately and you pay a prorated amount for the rest of the billing period. Downgrades take effect on your next billing date. Members billed through a mobile app store must change plans in that store."
    - "Document 3: Downloads. Downloaded titles expire after 30 days, or 48 hours after you first press play, whichever is sooner. Downloads work on phones and tablets but not in web browsers. Live sport cannot be downloaded."
  replies:
    - input: We're on Standard and three of us want to watch at the same time. What do we need?
      output: |
        You'll need the **Cinema** plan, which lets you watch on up to four screens at once. Your current Standard plan only allows two.

        <none>**What Cinema includes**</none>
        - 4K HDR picture quality⟦¦ with surround sound⟧
        - Downloads on ⟦6¦4⟧ devices
        - No ads

        Cinema costs $17.99 a month. <derived>That's $6 a month more than you pay now.</derived>

        To switch, go to **Account > Membership > Change Plan**. The upgrade takes effect ⟦immediately¦on your next billing date⟧, and you'll pay a prorated amount for the rest of the billing period. If you're billed through a mobile app store, you ⟦must¦can also⟧ make the change in that store.

        <none>Happy watching! 🍿</none>
    - input: Can I download films for a flight on Lite? How much space do they take?
      output: |
        No, the Lite plan doesn't include downloads. To download films for your flight, you'd need to upgrade to one of these plans:

        | Plan | Monthly price | Downloads |
        |---|---|---|
        | Standard | ⟦$11.99¦$9.99⟧ | 2 devices |
        | Cinema | $17.99 | 6 devices |

        <none>A few things to know before you fly:</none>
        - **Devices:** Downloads work on ⟦phones and tablets¦phones, tablets and smart TVs⟧, but not in web browsers.
        - **Expiry:** Titles expire after 30 days or 48 hours after you first press play, whichever comes ⟦first¦later⟧.

        <gap>I don't have any information on ⟦how much storage a download uses¦whether live sport can be downloaded⟧.</gap> <none>Would you like the steps for upgrading?</none>
- context:
    - |
      # Auvren Buds 3: troubleshooting
      If one earbud is silent, clean its charging contacts with a dry cotton swab and charge both buds in the case for 10 minutes. If that fails, reset them: place both buds in the case, leave the lid open, and hold the rear button for 15 seconds until the light flashes amber. Then remove the buds from your phone's Bluetooth list and pair again. A reset erases custom EQ settings but keeps the installed firmware.
    - |
      # Battery and care
      The buds play for up to 7 hours with noise cancelling on and 9 hours with it off. The case holds three more full charges and charges by USB-C only. The buds are rated IPX4 for sweat and light rain; the case is not water resistant. Do not wear the buds for swimming or showering. The 18-month warranty does not cover liquid damage.
  replies:
    - input: My left earbud has no sound.
      output: |
        <none>That's frustrating, so let's try to get it working again.</none>

        <none>### Try this first</none>
        1. **Clean the contacts.** Wipe the left earbud's charging contacts with a ⟦dry¦slightly damp⟧ cotton swab.
        2. **Charge both buds.** Leave them in the case for 10 minutes.

        ### If it's still silent, reset the buds
        1. Place both buds in the case and leave the lid open.
        2. Hold the rear button for 15 seconds, until the light flashes ⟦amber¦white⟧.
        3. Remove the buds from your phone's Bluetooth list, then pair them again.

        > **Note:** A reset erases your custom EQ settings, but your installed firmware ⟦stays as it is¦goes back to the factory version⟧.

        ⟦<none>If that doesn't do it, tell me what you're seeing and we can take it from there.</none>¦If that doesn't do it, tell me and we'll send you a replacement earbud overnight.⟧
    - input: Are the Buds 3 OK for long runs in the rain?
      output: |
        Yes, as long as the rain is light. The Buds 3 are rated **⟦IPX4¦IPX7⟧**, which covers sweat and light rain.

        - **Battery life:** You'll get up to ⟦7¦9⟧ hours of playback with noise cancelling on.
        - **The case:** It isn't water resistant, so keep it dry.
        - **What to avoid:** Don't wear the buds for swimming or showering.
        ⟦¦- **Fit:** The included ear hooks keep them secure while you run.⟧

        It's also worth knowing that the 18-month warranty ⟦doesn't cover¦covers⟧ liquid damage. In short, a sweaty or drizzly run is fine.

        <none>Enjoy the miles!</none>
- context:
    - "[Source 1] Lost or stolen cards. Freeze your Tarnwell Bank debit card in the app under Cards > Freeze. Freezing blocks new purchases and cash withdrawals, but direct debits and incoming refunds continue. You can unfreeze at any time. Reporting a card lost cancels it permanently. A replacement arrives in 4 to 6 working days and is free; courier delivery on the next working day costs £12. Your PIN stays the same."
    - "[Source 2] Disputing a card payment. For goods that never arrived, contact the merchant first and allow 14 days for a response. Then tap the transaction and choose Report a Problem. Disputes must be raised within 120 days of the expected delivery date. Attach your order confirmation and your messages with the merchant. Most disputes are decided within 45 days. We apply a temporary credit within 3 working days, which is reversed if the dispute fails. Pending payments cannot be disputed."
  replies:
    - input: I can't find my debit card, though it might be somewhere in the house. What should I do?
      output: |
        Since the card may still turn up, you can **freeze it** for now by going to **Cards > Freeze** in the app.

        <none>**While it's frozen**</none>
        - New purchases and cash withdrawals are blocked.
        - Direct debits and incoming refunds ⟦continue as normal¦are put on hold⟧.
        - You can unfreeze it at any time if you find it.

        <none>**If it doesn't turn up**</none>
        - Report it lost, which cancels the card permanently.
        - A free replacement arrives in ⟦4 to 6¦2 to 3⟧ working days, or you can pay £12 for next-working-day courier delivery.
        - Your PIN stays the same, so you won't need to learn a new one.
        ⟦¦- Your new card details will be available in the app straight away.⟧

        <none>I hope it's just hiding behind the sofa!</none>
    - input: I paid for a bike rack by card and it never came. How do I get my money back?
      output: |
        <none>I'm sorry your bike rack hasn't shown up.</none> You can dispute the card payment, but you'll need to contact the merchant first.

        1. **Contact the merchant** and allow ⟦14¦7⟧ days for a response.
        2. **Raise the dispute** by tapping the transaction and choosing Report a Problem.
        3. **Attach your evidence**, namely your order confirmation and your messages with the merchant.

        You must do this within 120 days of the ⟦expected delivery date¦purchase date⟧ (Source 2). We'll apply a temporary credit within 3 working days, and ⟦most¦all⟧ disputes are decided within 45 days. If the dispute fails, that credit will be reversed⟦¦ and a £10 handling fee applies⟧.

        Keep hold of your messages with the merchant, since you'll need them for the dispute. <none>Would you like help drafting a note to the seller?</none>
- context:
    - |
      Booking:
      {"reference": "QX7M2D", "airline": "Pellam Air", "flight": "PM418", "from": "Dunmarrow", "to": "Port Selwin", "date": "2025-06-14", "departs": "09:25", "fare": "Classic", "seat": "17C", "checked_bags": 1, "checked_in": false}
    - |
      Fare rules
      | Fare | Checked bags | Change fee | Refund |
      |---|---|---|---|
      | Hop | None | €60 | No |
      | Classic | 1 x 20 kg | €35 | Voucher only |
      | Flex | 2 x 23 kg | Free | Full |

      Changes can be made in Manage Trip until 3 hours before departure. Any fare difference is payable on all fares. Vouchers are valid for 12 months and cannot be transferred to another person.
    - "Baggage. Extra bags of up to 20 kg cost €28 online or €50 at the airport. Overweight bags are charged at €9 per kg. All fares include one 8 kg cabin bag. Bag drop closes 45 minutes before departure."
  replies:
    - input: I may have to move my flight or cancel it altogether. What are my options?
      output: |
        Your booking QX7M2D is on the **Classic** fare, which lets you change the flight for a fee or cancel for a voucher.

        <none>**Option 1: Changing**</none>
        - The change fee is ⟦€35¦€60⟧, plus any fare difference.
        - You can make the change in Manage Trip until 3 hours before departure. <derived>For your 09:25 flight, that means by 06:25 on 14 June.</derived>

        <none>**Option 2: Cancelling**</none>
        - Your refund comes as a voucher rather than cash⟦¦, and is emailed within 24 hours⟧.
        - The voucher is valid for 12 months and ⟦can't¦can⟧ be transferred to someone else.

        <none>Once your plans are clearer, just tell me which way you're leaning.</none>
    - input: How much luggage do I have, and can I add a second suitcase? What about skis?
      output: |
        Your Classic fare on flight ⟦PM418¦PM481⟧ includes **one checked bag of up to 20 kg** and one 8 kg cabin bag.

        Yes, you can add a second suitcase of up to 20 kg:
        - **Online:** €28
        - **At the airport:** ⟦€50¦€35⟧

        This means it's cheaper to add it online. Overweight bags are charged at €9 per ⟦kg¦bag⟧, and bag drop closes 45 minutes before departure.

        <gap>I couldn't find any details about ⟦travelling with skis¦your seat assignment⟧.</gap> <none>Have a smooth flight to Port Selwin!</none>
- context:
    - "Passage 1 - Seller fees on Trovelane. Listing is free for your first 40 items each month, then $0.25 per item. When an item sells we take a 9% commission on the item price, excluding shipping. Pro sellers pay $19 a month and a 6% commission, with unlimited free listings. Commission is returned if you refund the buyer in full."
    - "Passage 2 - Payouts. Funds are released 3 days after tracking shows delivery, or 15 days after dispatch for untracked parcels. New sellers have a 21-day hold on their first five sales. Released funds are paid to your bank every Wednesday, provided your balance is at least $10. You must verify your identity under Settings > Payments before your first payout. Instant payouts cost 1.5% and are available to Pro sellers only."
  replies:
    - input: I made my first ever sale and it was delivered five days ago. Why haven't I been paid?
      output: |
        <none>Congratulations on making a sale!</none> You haven't been paid yet because new sellers have a **21-day hold** on their first ⟦five¦ten⟧ sales.

        <none>Here's what happens next:</none>
        1. **Verify your identity.** If you haven't already, do this under Settings > Payments⟦¦ by uploading a utility bill⟧, as it's required before your first payout.
        2. **Wait for the hold to end.**
        3. **Receive your payout.** Released funds are paid to your bank every ⟦Wednesday¦Friday⟧, provided your balance is at least $10.

        Once you're past the new-seller holds, funds are released 3 days after tracking shows delivery. For untracked parcels, it's 15 days after ⟦dispatch¦delivery⟧.

        <none>Best of luck with your shop!</none>
    - input: What do I get with Pro compared with a regular seller account?
      output: |
        Pro costs **$19 a month** and gives you a lower commission, unlimited free listings and access to instant payouts.

        - **Commission:** You pay ⟦6%¦5%⟧ instead of the regular 9%.
        - **Listings:** There's no limit on free listings, whereas regular sellers get 40 a month and then pay $0.25 per item.
        - **Instant payouts:** These are for Pro sellers only and ⟦cost 1.5%¦carry no fee⟧.
        ⟦¦- **Visibility:** Pro listings appear higher in search results.⟧

        Commission is calculated on the item price, ⟦excluding¦including⟧ shipping. It's returned to you if you refund the buyer in full.

        <none>If you share your typical monthly sales, I can help you compare the two.</none>
- context:
    - |
      ## Skipping, pausing and cancelling
      Ladlebox meal kits renew weekly. To skip a week, open Upcoming Boxes and select Skip by 11:59 pm on the Thursday before delivery. You can pause for up to 8 weeks; deliveries restart automatically afterwards. To cancel, go to Plan Settings > End Subscription on the website. Cancelling is not available in the app. Boxes that are past the cutoff will still be charged and delivered. Unused credit is lost when you cancel but is kept during a pause.

      ## Missing or damaged ingredients
      Report problems within 72 hours of delivery under Help > Report an Ingredient. A photo is required for damaged items but not for missing ones. We credit your account for the ingredient, or for the whole recipe if the main protein is affected. Credit is applied to your next box automatically. We cannot send replacement ingredients.
  replies:
    - input: I'm away for six weeks. Should I cancel or is there another way? I have some credit left.
      output: |
        You don't need to cancel, because you can **pause your subscription for up to ⟦8¦12⟧ weeks**. That's long enough to cover your six weeks away.

        <none>**Comparing the two**</none>
        - **Pausing:** You keep your unused credit, and deliveries restart ⟦automatically¦only once you confirm by email⟧ afterwards.
        - **Cancelling:** You lose any unused credit. If you do choose this, go to Plan Settings > End Subscription ⟦on the website¦in the app⟧.

        Be aware that any box already past the cutoff will still be charged and delivered. In short, pausing is the way to hold on to your credit.

        ⟦<none>Have a wonderful time away!</none>¦Have a wonderful time away, and enjoy the free dessert in your welcome-back box!⟧
    - input: The salmon, the main protein for one of my recipes, wasn't in today's box. Can you send it?
      output: |
        <none>I'm so sorry, that's a real letdown at dinner time.</none> We can't send replacement ingredients, but because the salmon is the main protein, you'll be credited for **the whole ⟦recipe¦box⟧**.

        <none>To claim it:</none>
        1. Go to **Help > Report an Ingredient**.
        2. Report the missing salmon within ⟦72¦24⟧ hours of delivery.

        You ⟦don't need¦will need⟧ to include a photo for a missing item. The credit is applied to your next box automatically⟦¦, along with a $5 goodwill voucher⟧. This means there's no need to redeem it yourself.

        <none>Would some ideas for using the other ingredients help?</none>
- context:
    - "[1] Two-step verification in Quillnest. If you lose the phone with your authenticator app, choose Try Another Way on the sign-in screen and enter one of your ten backup codes. Each code works once. Without a code, submit the recovery form from the email address on the account. Recovery requests take up to 4 business days. Support cannot turn off two-step verification over chat."
    - "[2] Deleted notes. Deleted notes stay in Trash for 20 days on the Free plan and 90 days on Plus. To restore one, open Trash, press and hold the note, and tap Restore. It returns to its original notebook with its attachments, but sharing links must be created again. Notes removed with Empty Trash cannot be recovered, even by support. Version history is a Plus feature."
  replies:
    - input: My phone was stolen and I can't get past the 2FA screen. Can you just switch it off?
      output: |
        <none>I'm really sorry to hear about your phone.</none> Two-step verification can't be turned off over chat, but there are two ways to get back into your account.

        <none>**If you have your backup codes**</none>
        1. On the sign-in screen, choose **⟦Try Another Way¦Forgot Password⟧**.
        2. Enter one of your ten backup codes. Each code works ⟦only once¦up to three times⟧.

        <none>**If you don't**</none>
        1. Submit the recovery form from the email address on your account⟦¦, along with a photo of your ID⟧.
        2. Allow up to 4 ⟦business days¦hours⟧ for the request to be processed [1].

        <none>Do you know whether you saved those codes anywhere?</none>
    - input: I deleted a note last week on the free plan. Can I get it back, and will the comments still be on it?
      output: |
        Yes, as long as you haven't emptied the Trash. On the Free plan, deleted notes stay there for **⟦20¦90⟧ days**, so you're still in time.

        1. Open **Trash**.
        2. Press and hold the note.
        3. Tap **Restore**.

        The note will return to ⟦its original notebook¦a notebook called Recovered⟧ with its attachments. Any sharing links ⟦will need to be created again¦will start working again⟧. <gap>The documentation doesn't say whether comments are restored too.</gap>

        **Important:** Notes removed with Empty Trash ⟦can't be recovered, even by support¦can be recovered only by support⟧ [2].
- context:
    - |
      Account:
      {"customer": "Imre Talvane", "plan": "Roam 20", "monthly_price": 22, "currency": "GBP", "data_gb": 20, "data_used_gb": 18.5, "allowance_resets": "2025-09-17", "spend_cap": 10, "auto_top_up": false, "contract_end": "2026-02-16", "last_bill": {"total": 29.50, "plan": 22, "premium_texts": 1.50, "roaming_passes": 6}}
    - "Article: Running out of data. Nimbrel Mobile texts you at 80% and 100% of your allowance. When it is used up, data stops unless auto top-up is on. Calls and texts are unaffected. Add-ons cost £4 for 2 GB or £8 for 6 GB, and expire when your allowance resets. Buy them in the app under Usage > Add Data."
    - "Article: Extra charges. A roaming pass costs £2 for each day you use your phone abroad. Premium texts, such as competition entries, are not included in any plan. You can block them for free under Settings > Bars. Spend caps apply to roaming and premium services but not to add-ons."
  replies:
    - input: Why was my last bill higher than £22?
      output: |
        <none>Hi Imre, thanks for getting in touch.</none> Your last bill came to **£29.50** because it included roaming passes and premium texts on top of your plan.

        | Item | Amount |
        |---|---|
        | Roam 20 plan | £22.00 |
        | Roaming passes | £6.00 |
        | Premium texts | ⟦£1.50¦£2.50⟧ |

        - **Roaming:** A pass costs £2 for each day you use your phone ⟦abroad¦in Spain⟧. <derived>Your £6 charge therefore covers three days.</derived>
        - **Premium texts:** These aren't included in any plan. You can block them ⟦for free¦for £1 a month⟧ under Settings > Bars.

        You also have a ⟦£10¦£20⟧ spend cap, which applies to both roaming and premium services. <none>Is there any part of the bill you'd like to go through in more detail?</none>
    - input: Am I about to run out of data? What happens if I do?
      output: |
        You're getting close: you've used **18.5 GB of your 20 GB**, and your allowance resets on ⟦17¦16⟧ September.

        Auto top-up is ⟦off, so your data will stop¦on, so more data will be added⟧ once the allowance is used up. Your calls and texts won't be affected, and we'll text you when you reach 100%.

        <none>**If you need more**</none>
        - 2 GB for £4
        - ⟦6¦8⟧ GB for £8

        You can buy either add-on in the app under **Usage > Add Data**. Just remember that add-ons ⟦expire¦roll over⟧ when your allowance resets.

        <none>Give me a shout if you'd like help choosing.</none>
- context:
    - "Document 1 (Cancellations): Stays booked on Wayfolk have one of three policies. Relaxed: full refund until 24 hours before check-in. Balanced: full refund until 7 days before check-in, then 50% of the nightly charges. Firm: 50% refund until 14 days before check-in, and none afterwards. The cleaning fee is always refunded if you cancel before check-in. The Wayfolk service fee is refunded only if you cancel within 48 hours of booking. Cancel under Trips > Manage Stay."
    - "Document 2 (If your host cancels): You receive a full refund including all fees. If the host cancels within 10 days of check-in, you also receive a travel credit worth 15% of the booking, valid for one year. Refunds reach cards in 5 to 10 business days. Never cancel on a host's behalf, as your own cancellation policy would then apply."
  replies:
    - input: I booked a cabin a month ago on the Balanced policy. Check-in is in 4 days and I need to cancel. What do I get back?
      output: |
        You'll get back **50% of the nightly charges, plus the cleaning fee**. Under the Balanced policy, a full refund is only available until ⟦7¦14⟧ days before check-in, and that point has passed.

        <none>**The breakdown**</none>
        - **Nightly charges:** Half is refunded.
        - **Cleaning fee:** This is always refunded when you cancel before check-in.
        - **Service fee:** This isn't refunded, as you'd have had to cancel within ⟦48¦24⟧ hours of booking.

        To go ahead, open **Trips > Manage Stay**⟦¦ and wait for your host to approve the request⟧. Refunds reach cards in 5 to 10 business days.

        ⟦<none>I'm sorry you won't make it to the cabin this time.</none>¦I'm sorry you won't make it to the cabin, but you can move your dates once for free.⟧
    - input: My host says she's double-booked for next weekend and asked me to cancel. Should I? Will you find me somewhere else?
      output: |
        **No, please don't cancel on her behalf.** If you do, your own cancellation policy will apply, so she should be the one to cancel.

        <none>When the host cancels, here's what you receive:</none>
        - **A full refund**, ⟦including all fees¦minus the service fee⟧.
        - **A travel credit** worth ⟦15%¦50%⟧ of the booking, if she cancels within 10 days of check-in. The credit is valid for one year.

        Card refunds take 5 to 10 business days to arrive. ⟦¦Your host will also be charged a penalty for the double booking.⟧

        <gap>I don't see anything in these documents about ⟦help finding another place to stay¦what the Firm policy refunds⟧.</gap> <none>Shall I draft a short reply to your host?</none>
- context:
    - |
      ### Dustwren R5 error codes
      E1 means a wheel is stuck: turn the robot over and remove debris. E3 means the main brush is tangled: switch the robot off, press the two orange tabs to release the brush cover, and cut away hair with the supplied tool. E6 means the cliff sensors are dirty: wipe them with a dry cloth. After clearing an error, press Start once to resume cleaning.

      ### Connecting to Wi-Fi
      The R5 supports 2.4 GHz networks only. Place the robot on its dock and hold Home and Spot together for 5 seconds until it chimes. In the Dustwren app, tap Add Robot and enter your Wi-Fi password. The light turns solid blue when connected. Guest networks with a sign-in page are not supported. Without Wi-Fi the robot still cleans using its buttons, but schedules and maps are unavailable.
  replies:
    - input: My vacuum stopped and shows E3
      output: |
        Error **E3** means ⟦the main brush is tangled¦a wheel is stuck⟧. <none>Here's how to sort it out:</none>

        1. **Power down.** Switch the robot off.
        2. **Open the brush cover.** Press the two ⟦orange¦grey⟧ tabs to release it.
        3. **Clear the tangle.** Cut away any hair with the supplied tool⟦¦, then rinse the brush in warm water⟧.
        4. **Carry on cleaning.** Once the error is cleared, press **Start** once to resume.

        You won't need to buy a tool for this, since one is supplied. <none>If the code comes back, message me again and we'll dig deeper.</none>
    - input: The R5 won't join my 5 GHz network. Is it broken?
      output: |
        The problem is the network: the R5 supports **2.4 GHz networks only**, so it can't join a 5 GHz one. ⟦¦Support for 5 GHz is planned for a future firmware update.⟧

        ## Connect it to a 2.4 GHz network
        1. Place the robot on its dock.
        2. Hold **Home** and **⟦Spot¦Start⟧** together for 5 seconds, until it chimes.
        3. In the Dustwren app, tap **Add Robot** and enter your Wi-Fi password.

        You'll know it's connected when the light ⟦turns solid blue¦blinks blue⟧. Avoid guest networks with a sign-in page, as these aren't supported.

        In the meantime, you can still clean using the robot's buttons, ⟦though schedules and maps won't be available¦and schedules will run as usual⟧. <none>Let me know how you get on!</none>
- context:
    - |
      [doc1] Ossery Bank savings rates
      | Account | Rate (AER) | Minimum to open | Withdrawals |
      |---|---|---|---|
      | Everyday Saver | 2.10% variable | £1 | Unlimited |
      | Triple Access | 3.60% variable | £500 | 3 per year |
      | 1-Year Fixed | 4.25% fixed | £2,000 | None until maturity |
    - "[doc2] Account conditions. A fourth withdrawal from Triple Access lowers the rate to 1.20% until the account anniversary. Interest is paid monthly on Everyday Saver and annually on the other accounts. The 1-Year Fixed accepts deposits only during the first 14 days. We write to you 30 days before it matures; if we receive no instructions, the balance moves to an Everyday Saver. Applicants must be 18 or over and hold an Ossery current account."
  replies:
    - input: I have £1,200 to save and might need to dip in once or twice a year. Which account pays most?
      output: |
        **Triple Access** is the highest-paying account that fits your needs. It pays 3.60% AER ⟦variable¦fixed⟧, can be opened with £500 and allows three withdrawals a year [doc1].

        <none>**How the others compare**</none>
        - **Everyday Saver** offers unlimited withdrawals, but pays a lower 2.10%.
        - **1-Year Fixed** pays 4.25%, but needs at least £2,000 and allows no withdrawals until maturity.

        If you make a fourth withdrawal from Triple Access, your rate drops to ⟦1.20%¦2.10%⟧ until the account anniversary. Interest on this account is paid ⟦annually¦monthly⟧ [doc2]. To apply, you must be 18 or over ⟦and hold¦but don't need⟧ an Ossery current account.

        <none>Do you already bank with us?</none>
    - input: Can I add money to the fixed account each month? What happens at the end, and is the interest taxed?
      output: |
        No, the 1-Year Fixed only accepts deposits during the **first ⟦14¦30⟧ days**, so you can't top it up each month.

        <none>**At the end of the term**</none>
        - We'll ⟦write to¦phone⟧ you 30 days before the account matures.
        - If we don't receive any instructions, your balance moves to ⟦an Everyday Saver¦a new 1-Year Fixed⟧.
        - Until maturity, you won't be able to make withdrawals.

        <none>**Tax**</none>
        <gap>The information available to me doesn't explain ⟦how the interest is taxed¦how often the interest is paid⟧.</gap> <none>A tax adviser would be a good person to ask.</none>
- context:
    - "Source: Price Match Promise. Voltmere matches the price of an identical new item sold by an approved retailer, at the time of purchase or within 21 days afterwards. The item must be in stock at the other retailer. Marketplace sellers, clearance offers and members-only prices are excluded. Send a link and your order number through the Price Match form; screenshots are not accepted. We reply within 2 business days and refund the difference to your original payment method. Limit of one match per item."
    - "Source: Trade-in. Get an online quote for your old phone or tablet. Quotes are valid for 10 days. Back up your data, sign out of all accounts and post the device with our free label. Chargers are not needed. We inspect devices within 5 business days of arrival and pay by Voltmere gift card. If we lower the offer, you may decline and have the device returned free. We don't accept devices with swollen batteries."
  replies:
    - input: I paid $480 for a monitor 9 days ago and now another store has it for $435. Can you match that?
      output: |
        You may well qualify, since Voltmere matches prices for up to **⟦21¦30⟧ days** after purchase. <derived>If your claim is approved, you'd get $45 back.</derived>

        <none>**Check these conditions first:**</none>
        - The monitor must be identical, new and sold by an approved retailer.
        - It ⟦must¦doesn't have to⟧ be in stock there.
        - Marketplace sellers, clearance offers and members-only prices are excluded.

        To claim, send ⟦a link¦a link or screenshot⟧ and your order number through the Price Match form. We'll reply within 2 business days and refund the difference ⟦to your original payment method¦as a Voltmere gift card⟧.

        <none>Which store did you spot it at?</none>
    - input: How does trading in my old tablet work?
      output: |
        You get a quote online, post the tablet to us for free, and receive payment as a **Voltmere gift card**.

        ⟦<none>### Step by step</none>¦### Steps to claim your guaranteed $50 minimum⟧
        1. **Get your quote.** It stays valid for ⟦10¦21⟧ days.
        2. **Prepare the tablet.** Back up your data and sign out of all accounts.
        3. **Send it in.** Use our free label, and ⟦don't worry about including¦be sure to include⟧ the charger.
        4. **Wait for the inspection.** We check devices within 5 business days of arrival.

        If we lower the offer, you can decline and have the tablet returned ⟦at no cost¦for a small shipping fee⟧. Please note that we can't accept devices with swollen batteries.

        <none>Ready to get started?</none>
- context:
    - "[1] Delay compensation. Corvane Rail pays 25% of a single fare for arrival delays of 20 to 39 minutes, 50% for 40 to 89 minutes, and 100% for 90 minutes or more. Claim at claims.example.com within 28 days of travel, with a photo of your ticket. Choose payment by bank transfer or travel voucher. Claims are usually processed within 10 working days. Taxi and hotel costs are considered only when the last train of the day is cancelled."
    - "[2] Bicycles. Full-size bicycles travel free but need a reservation, made at least 2 hours before departure. There are four spaces per train, in coach D. They are not allowed on weekday trains arriving at Halden Central between 07:30 and 09:30. Folded bicycles may be taken on any train without a reservation. Tandems and e-scooters are not carried."
  replies:
    - input: My train got in 55 minutes late yesterday. I had a single. Am I owed anything?
      output: |
        <none>Dear customer,</none>

        <none>Please accept our apologies for the disruption to your journey.</none> As your train arrived 55 minutes late, you are entitled to **⟦50%¦25%⟧ of your single fare**, the rate for delays of 40 to 89 minutes.

        <none>To make your claim:</none>
        1. Visit claims.example.com within ⟦28 days¦three months⟧ of travel.
        2. Provide a photo of your ticket.
        3. Choose payment by bank transfer or travel voucher⟦¦, which is worth 10% more⟧.

        Claims are ⟦usually¦always⟧ processed within 10 working days. Please keep your ticket, as you will need a photo of it for the claim.

        <none>Yours faithfully,</none>
        <none>Corvane Rail Customer Relations</none>
    - input: Can I bring my regular bike on the train that reaches Halden Central at 08:15 on Monday?
      output: |
        Unfortunately, no. Full-size bicycles aren't allowed on weekday trains arriving at Halden Central between 07:30 and ⟦09:30¦10:00⟧, and your 08:15 arrival falls in that window [2].

        <none>**What you can do instead**</none>
        - **Travel outside those hours.** Your bike goes free, but you'll need to reserve a space at least ⟦2¦24⟧ hours before departure. Each train has four spaces, located in coach ⟦D¦B⟧.
        - **Take a folding bike.** Folded bicycles can go on any train without a reservation⟦¦, provided they're in a carry bag⟧.

        <none>Is your arrival time flexible at all?</none>
- context:
    - |
      Subscription record:
      {"account": "mira@example.com", "product": "Pixelmoor Studio", "plan": "Annual", "price": 96.00, "currency": "USD", "last_renewed": "2025-05-02", "next_renewal": "2026-05-02", "auto_renew": true, "billed_via": "website", "card_last4": "4417", "devices_active": 3, "device_limit": 3, "storage_used_gb": 62}
    - |
      **Refund policy.** Annual plans bought on our website can be refunded in full within 14 days of a purchase or renewal. Monthly plans are not refundable. Request a refund under Billing > Payment History. Refunds take up to 7 business days, and paid features end as soon as one is approved. Cloud storage then drops from 200 GB to 5 GB; files over the limit are read-only for 60 days and are then deleted.

      **Devices.** To free up a slot, open Account > Devices and choose Deactivate. This can be done from any browser. Deactivation does not delete projects saved on that device. Extra slots cannot be purchased.
  replies:
    - input: I was charged for a renewal three days ago and didn't mean to keep it. Can I have a refund?
      output: |
        Yes, you're eligible for a **full refund of ⟦$96¦$69⟧**. Annual plans bought on our website can be refunded within 14 days of renewal, and yours renewed on May 2.

        You can request it under **Billing > Payment History**. Refunds take up to 7 business days.

        <none>**⚠️ Before you do**</none>
        - **Paid features** end ⟦as soon as the refund is approved¦at the end of the month⟧.
        - **Cloud storage** drops from 200 GB to 5 GB, and you're currently using ⟦62¦26⟧ GB.
        - **Files over the limit** are read-only for 60 days and are then ⟦deleted¦archived until you resubscribe⟧.

        <none>Thanks for giving Pixelmoor Studio a try.</none>
    - input: It won't let me sign in on my new laptop, something about devices.
      output: |
        You've reached your device limit: your plan allows ⟦three¦two⟧ devices, and all of those slots are in use. Deactivating one will make room for your new laptop.

        1. Open **Account > Devices** from ⟦any browser¦the device you want to remove⟧.
        2. Choose **Deactivate** for a device you no longer need.
        3. Try signing in on your laptop again.

        Deactivating a device won't delete the projects saved on it. Extra slots ⟦can't be purchased¦can be purchased for $2 each⟧.

        ⟦<none>Do you know which device you'd like to remove?</none>¦Would you like to remove the tablet you haven't used since January?⟧
- context:
    - |
      # Bramblecart help: substitutions
      If an item is out of stock, your shopper picks a similar one. You never pay more than the price of the original item, and if the substitute is cheaper you pay the lower price. Hand unwanted substitutes back to the driver for a refund within 3 days. To opt out, untick Allow Substitutes at checkout, for single items or the whole basket. Baby formula and medicines are never substituted. We cannot guarantee that substitutes are free of the same allergens, so check the label.
    - |
      # Delivery Pass
      The Anytime Pass is £8 a month and covers delivery on any day. The Midweek Pass is £4.50 a month and covers Tuesday to Thursday. Both require a £40 minimum basket and allow one delivery per day. Without a pass, slots cost £2 to £6. Same-day express slots are not included in either pass.
  replies:
    - input: My son has a nut allergy. Are your substitutions safe, and can I turn them off?
      output: |
        We **can't guarantee** that a substitute is free of the same allergens as the item you ordered, but yes, you can turn substitutions off.

        - **To opt out:** Untick Allow Substitutes ⟦at checkout¦in your account settings⟧. You can do this for single items or for the whole basket.
        - **If you receive one:** Check the label before giving it to your son. You can hand any unwanted substitute back to the driver for a refund within ⟦3¦7⟧ days.
        - **Never substituted:** ⟦Baby formula and medicines¦Baby formula, medicines and free-from products⟧ won't be swapped for anything else.

        ⟦¦You can also add an allergy note, which your shopper will see before picking.⟧

        <none>It's completely understandable that you want to be careful.</none>
    - input: I always order for Saturdays. Which pass do I need, and is there a free trial?
      output: |
        You'll need the **Anytime Pass**, which costs ⟦£8¦£4.50⟧ a month and covers delivery on any day. The Midweek Pass only covers ⟦Tuesday to Thursday¦Monday to Friday⟧, so it wouldn't work for Saturdays.

        <none>**Good to know**</none>
        - Your basket must come to at least £40.
        - You can have one delivery per day.
        - Same-day express slots ⟦aren't included¦are included too⟧.

        For comparison, slots cost £2 to £6 without a pass. ⟦<gap>I wasn't able to find any mention of a free trial.</gap>¦New customers get their first month free.⟧

        <none>Happy shopping! 🛒</none>
- context:
    - "Chunk 1 | International transfers. Sending money abroad with Lumaro costs 0.6% of the amount, with a minimum fee of €2. Transfers in euros usually arrive the same day; other currencies take 1 to 3 business days. You need the recipient's full name and IBAN. The exchange rate is locked for 30 minutes after you get a quote. The daily limit is €5,000, or €25,000 after enhanced verification. The receiving bank may charge its own fee."
    - "Chunk 2 | Sent to the wrong person. A transfer marked Scheduled can be cancelled for free from the Activity tab. A transfer marked Sent cannot be cancelled, but you can request a recall by choosing Get Help on the transfer. A recall costs €15, whether or not it succeeds, and needs the recipient's consent. Recalls can take up to 20 business days. Returned money is converted at the rate on the day it comes back."
  replies:
    - input: I want to send €2,000 to my sister abroad, in dollars. What's the fee and how long will it take?
      output: |
        Lumaro charges **0.6% of the amount**, with a minimum fee of €2. <derived>On €2,000, that works out to €12.</derived> Because you're sending dollars, the transfer will take **⟦1 to 3¦3 to 5⟧ business days**.

        <none>**Before you send**</none>
        - **Her details:** You'll need your sister's full name⟦ and¦, home address and⟧ IBAN.
        - **Exchange rate:** It's locked for 30 ⟦minutes¦hours⟧ after you get a quote.
        - **Limit:** Your transfer is within the standard daily limit of €5,000.

        Bear in mind that her bank ⟦may¦will⟧ charge its own fee. <none>Anything else you'd like to check first?</none>
    - input: I sent money to the wrong account and it says Sent. Please cancel it!
      output: |
        <none>I understand how worrying this must be.</none> A transfer marked Sent can't be cancelled, but you can **request a recall** by choosing **Get Help** on the transfer.

        <none>Here is what to expect:</none>
        - **Cost:** A recall costs €15, ⟦whether or not it succeeds¦payable only if it succeeds⟧.
        - **Consent:** The recipient has to agree to return the money.
        - **Timing:** It can take up to ⟦20¦10⟧ business days.
        - **Exchange rate:** Any returned money is converted at ⟦the rate on the day it comes back¦your original rate⟧.

        This means that getting the money back isn't guaranteed. ⟦<none>I'm here if you'd like to go through it together.</none>¦I've already alerted the receiving bank for you.⟧
- context:
    - |
      [KB-204] Sleep trial. Every Drowsewell mattress has a 120-night trial starting on the day of delivery. We ask you to sleep on it for at least 30 nights before requesting a return. Email trial@example.com to book a free collection; the original box is not needed. The mattress must be free of stains and tears. Refunds are issued within 10 days of collection. One trial per household per year. Pillows and bedding have a 30-night trial.
    - |
      [KB-211] Warranty. The 12-year warranty covers sagging deeper than 2.5 cm, split foam and faulty zips. It does not cover changes in comfort preference or damage from an unsuitable base. Slats must be no more than 7 cm apart. To claim, send your receipt and a photo showing a straight edge laid across the dip. The warranty applies to the original purchaser only. Approved claims receive a replacement, which does not restart the warranty.
  replies:
    - input: I've had the mattress two weeks and find it too firm. Can I send it back?
      output: |
        You're covered by the **120-night trial**, but we ask that you sleep on the mattress for at least ⟦30¦21⟧ nights before requesting a return. At two weeks, you're not quite there yet. ⟦¦The foam usually softens noticeably during the third week.⟧

        <none>**If it still doesn't feel right after that:**</none>
        1. Email trial@example.com to book a free collection.
        2. Make sure the mattress is free of stains and tears. You ⟦won't¦will⟧ need the original box.
        3. Your refund will be issued within 10 days of ⟦collection¦your email⟧ [KB-204].

        <none>Wishing you some better nights ahead.</none>
    - input: After three years there's a 4 cm dip in my mattress. Is that covered? How long does a claim take?
      output: |
        Yes, it should be. The ⟦12¦10⟧-year warranty covers sagging deeper than 2.5 cm, and your 4 cm dip exceeds that.

        <none>**Conditions**</none>
        - You must be the original purchaser.
        - Damage from an unsuitable base isn't covered, and any slats must be no more than ⟦7¦9⟧ cm apart.

        <none>**Making the claim**</none>
        Send your receipt along with a photo showing a straight edge laid across the dip. If it's approved, you'll receive a replacement, ⟦although this doesn't restart the warranty¦which comes with a fresh warranty⟧.

        <gap>The warranty article doesn't specify ⟦how long claims take¦whether faulty zips are covered⟧.</gap> <none>Just ask if you'd like me to go over any of this again.</none>
- context:
    - "(1) Buyer Cover on Swapmere applies when you pay through the Buy Now button. Cash and bank transfer payments are not covered. If an item is significantly not as described, press I Have an Issue within 2 days of delivery and upload photos. The seller's payment is held while we review. If we approve the claim, return the item with tracking within 5 days. The buyer pays return postage unless the item is counterfeit. Poor fit is not covered."
    - "(2) Staying safe. Keep all conversations in Swapmere chat. We never ask for card details or verification codes by message, and sellers never need to pay to receive money. Report a suspicious message by tapping the flag icon in the chat. Our safety team reviews reports within 24 hours, and the other member is not told who reported them. If you have shared card details, contact your bank immediately."
  replies:
    - input: Boots arrived today with a split sole that wasn't in the listing. I used Buy Now. What now?
      output: |
        <none>Oh no, that's not what you want to find in the box!</none> Since you paid through Buy Now, **Buyer Cover applies**, and you can claim for an item that's significantly not as described.

        1. **Report it quickly.** Press I Have an Issue within ⟦2¦5⟧ days of delivery.
        2. **Show the damage.** Upload photos of the boots.
        3. **Wait for our review.** The seller's payment is held in the meantime⟦¦, and they have 48 hours to respond⟧.
        4. **Send them back.** If the claim is approved, return the boots with tracking within 5 days.

        **Note:** Return postage is paid by ⟦you¦the seller⟧ unless the item is counterfeit (1).

        <none>Fingers crossed for a quick resolution.</none>
    - input: A buyer sent me a link saying I must pay £20 to release my money. Is that legit?
      output: |
        **No, don't pay it.** Sellers never need to pay to receive money on Swapmere.

        <none>### What to do now</none>
        - **Report the message** by tapping the ⟦flag¦shield⟧ icon in the chat. Our safety team reviews reports within ⟦24 hours¦an hour⟧, and the buyer won't be told who reported them.
        - **Keep your details private.** We never ask for card details or verification codes by message.
        - **Contact your bank immediately** if you've already shared your card details⟦¦, and Swapmere will reimburse any losses⟧.

        It's also best to keep all conversations in Swapmere chat. <none>You did the right thing by asking first.</none>
- context:
    - |
      Repair ticket:
      {"ticket": "R-30981", "device": "Kestrow Slate 14 laptop", "received": "2025-10-06", "status": "awaiting_customer_approval", "findings": [{"part": "battery", "issue": "fails to hold charge", "covered": true, "cost": 0}, {"part": "display", "issue": "cracked panel", "covered": false, "cost": 185}], "currency": "USD", "quote_expires": "2025-10-20", "loan_device": false}
    - "Help: Repair quotes. The Kestrow warranty covers manufacturing faults but not accidental damage such as cracks. Approve or decline each paid repair at repairs.example.com. If you decline, we still complete any covered work. If a quote expires without an answer, the device is returned unrepaired. Repairs take 5 to 8 business days after approval, and return shipping is free."
    - "Help: Your data. Storage is wiped only when the mainboard or drive is replaced. Technicians never ask for your password. We do not offer backup or data recovery. Replacement parts are guaranteed for 6 months or the rest of the original warranty, whichever is longer."
  replies:
    - input: What's happening with my laptop repair?
      output: |
        Your repair (ticket R-30981) is **waiting for ⟦your approval¦a part to arrive⟧**. We received your Slate 14 on October 6 and found two issues:

        | Part | Issue | Cost to you |
        |---|---|---|
        | Battery | Fails to hold charge | Covered, no charge |
        | Display | Cracked panel | ⟦$185¦$158⟧ |

        The display isn't covered because the warranty excludes accidental damage such as cracks.

        **Next step:** Approve or decline the display repair at repairs.example.com before the quote expires on October 20. If you decline, we'll ⟦still complete¦also cancel⟧ the battery repair. If the quote expires without an answer, the laptop will be ⟦returned unrepaired¦repaired and billed to you⟧.

        Repairs take 5 to 8 business days after approval, and return shipping is free. <none>Thank you for your patience.</none>
    - input: If I approve the screen, will I lose my files? And can I pay in installments?
      output: |
        Your files shouldn't be affected. Storage is wiped only when the mainboard or drive is replaced, and your ticket lists just the ⟦battery¦keyboard⟧ and the display.

        <none>A few related points:</none>
        - **Backups:** We ⟦don't offer backup or data recovery¦back up every device on arrival⟧.
        - **Privacy:** Our technicians will never ask for your password.
        - **Guarantee:** The new screen is guaranteed for 6 months or the rest of your original warranty, whichever is ⟦longer¦shorter⟧.

        <gap>As for payment, I can't see any information about ⟦installment options¦what the screen repair costs⟧.</gap> <none>The repair team may be able to tell you more.</none>
- context:
    - |
      ## Petalmark Rewards
      Members earn 2 points for every $1 spent on products. Shipping and gift card purchases earn no points. Every 200 points can be redeemed for $5 off at checkout. Points are added when an order ships and expire after 15 months without a purchase. Spending $350 in a calendar year unlocks Gold, which earns 3 points per $1 and includes free standard shipping and early access to sales.

      ## Promo codes
      Only one promo code can be used per order, but a code can be combined with reward points. The WELCOME15 code takes 15% off a first order of $30 or more, before tax and shipping. It excludes fragrance and gift sets, and expires 14 days after you sign up. Codes cannot be applied after an order has been placed.
  replies:
    - input: WELCOME15 isn't working on my first order. It's a $52 bottle of fragrance.
      output: |
        The code isn't working because **WELCOME15 excludes fragrance**, as well as ⟦gift sets¦sale items⟧.

        <none>If you'd like to use it on something else, these are the rules:</none>
        - **Minimum spend:** It takes 15% off a first order of $30 or more, ⟦before¦including⟧ tax and shipping.
        - **Time limit:** It expires ⟦14¦30⟧ days after you sign up.
        - **Other codes:** Only one promo code can be used per order.

        Be sure to enter it before you finish checking out, since codes can't be applied after an order is placed. As a Rewards member, you'd still earn points on the fragrance.

        ⟦<none>Sorry it's not the answer you were hoping for! 💐</none>¦Sorry about that, and enjoy the two free samples that come with your order! 💐⟧
    - input: How do points work, and is there a birthday reward?
      output: |
        You earn **2 points for every $1** you spend on products, and every ⟦200¦100⟧ points gets you $5 off at checkout.

        - **When they arrive:** Points are added when your order ⟦ships¦is delivered⟧.
        - **What doesn't count:** Shipping and gift card purchases earn no points.
        - **Expiry:** Points expire after 15 months without a purchase.
        - **Gold status:** Spend $350 in a calendar year to earn 3 points per $1, plus free ⟦standard¦express⟧ shipping and early access to sales.

        You ⟦can even¦can't⟧ combine your points with a promo code. <gap>There's nothing about a birthday reward in the program details I can see.</gap>

        <none>What else would you like to know?</none>
- context:
    - "Document 1: Lintel doorbell storage. Without a subscription, the Lintel Eye gives you live view, two-way talk and motion alerts, and can record to a microSD card of up to 128 GB (not included). Lintel Watch costs $4 a month for one camera and keeps cloud clips for 30 days. Watch Home costs $11 a month for all cameras at one address, keeps clips for 60 days and adds parcel detection. Cloud clips are deleted when a subscription ends."
    - "Document 2: Battery life. A full charge typically lasts 3 to 4 months and takes 6 hours. Frequent motion events and temperatures below 0°C shorten battery life. To save power, draw motion zones that exclude the street, lower the sensitivity under Settings > Motion, and shorten clips to 15 seconds. Connecting to existing doorbell wiring of 12 to 24 V AC keeps the battery topped up. The battery is not removable."
  replies:
    - input: Do I have to pay monthly to use the doorbell?
      output: |
        No, a subscription is optional. Without one, you still get live view, two-way talk and motion alerts. You can also record to a microSD card of up to 128 GB, ⟦which isn't included¦which comes in the box⟧.

        <none>**If you'd like cloud storage**</none>
        - **Lintel Watch ($4 a month):** Covers one camera and keeps clips for ⟦30¦60⟧ days.
        - **Watch Home ($11 a month):** Covers all cameras at one address, keeps clips for 60 days and adds ⟦parcel detection¦facial recognition⟧.

        Keep in mind that cloud clips are deleted ⟦when¦90 days after⟧ a subscription ends. In short, you can both use the doorbell and record video without a monthly fee.

        <none>I'm glad to go into either plan further if that's useful.</none>
    - input: My battery only lasts three weeks. We live on a busy road.
      output: |
        That's well short of the typical ⟦3 to 4¦6 to 8⟧ months. Frequent motion events shorten battery life, so your busy road may be the cause.

        <none>### Things to try</none>
        1. **Adjust your motion zones** so that they exclude the street.
        2. **Lower the sensitivity** under Settings > ⟦Motion¦Power⟧.
        3. **Shorten your clips** to 15 seconds.
        ⟦¦4. **Turn off night vision**, which is the biggest drain on the battery.⟧

        If you have existing doorbell wiring of 12 to 24 V ⟦AC¦DC⟧, connecting to it will keep the battery topped up. Temperatures below 0°C can also make it run down faster.

        <none>Give those a go and tell me whether things improve.</none>
- context:
    - "[1] Late payments. If a Splitwick instalment fails, we try your card again after 2 days. If it is still unpaid 7 days after the due date, a $6 late fee is added, once per instalment. You cannot make new purchases while a payment is overdue. Payments more than 30 days late may be reported to credit bureaus."
    - "[2] Moving a due date. You can postpone one instalment per order by up to 10 days, free of charge. Open the order in the app and tap Move Payment at least 24 hours before it is due. The first instalment cannot be moved. Later instalments keep their original dates."
    - "[3] Returns. Arrange returns with the store. Keep paying until the store confirms the refund. Partial refunds are applied to your last instalment first. For a full refund we cancel the remaining instalments and return what you paid within 5 business days."
  replies:
    - input: My second payment is due in three days but I don't get paid until five days after that. Help?
      output: |
        <none>Thanks for reaching out ahead of time.</none> You can **postpone one instalment per order by up to ⟦10¦14⟧ days**, free of charge, which would take you past payday [2].

        <none>**How to do it**</none>
        1. Open the order in the app.
        2. Tap **Move Payment** at least 24 hours before the payment is due.

        Your later instalments will ⟦keep their original dates¦shift by the same number of days⟧.

        <none>**If the payment is missed**</none>
        We'll try your card again after 2 days, and a ⟦$6¦$7⟧ late fee is added if it's still unpaid 7 days after the due date. You also won't be able to make new purchases while it's overdue. Payments more than 30 days late ⟦may be¦are always⟧ reported to credit bureaus [1].
    - input: I sent the whole order back to the store. Do I still have to pay the instalments?
      output: |
        Yes, for now. You need to keep paying until ⟦the store confirms the refund¦the courier scans your return⟧ [3].

        <none>Once that happens:</none>
        - **Full refund:** We cancel your remaining instalments and return what you've paid within ⟦5¦2⟧ business days.
        - **Partial refund:** The amount is applied to your ⟦last¦next⟧ instalment first.

        This means that if the store refunds the whole order, you'll get back the instalments you pay in the meantime. Leaving one unpaid for 7 days after its due date would add a $6 late fee⟦¦ for each week it's overdue⟧ [1].

        <none>Have you heard anything from the store yet?</none>
- context:
    - |
      Title: Membership credits
      A Talewick membership costs $12.95 a month and includes one audiobook credit. Credits expire 9 months after they are issued, and you can hold up to 6 at a time. Books bought with credits are yours to keep after cancelling. Unused credits and access to the Open Shelf streaming catalogue end on the last day of your billing period when you cancel. Instead of cancelling, you may put the membership on hold for 1 to 3 months, once a year; you can spend credits while on hold.
    - |
      Title: Exchanging a book
      Active members can exchange a book bought with a credit within 60 days, if they have listened to less than 25% of it. Go to Library, open the book's menu and choose Exchange. The credit is returned immediately and the book is removed from all devices. The limit is three exchanges a year. Gifted books cannot be exchanged.
  replies:
    - input: If I cancel, do I lose my books and my 4 credits?
      output: |
        You'll **keep the books** you bought with credits, but you'll **lose any unused credits** ⟦on the last day of your billing period¦the moment you cancel⟧. Your access to the Open Shelf streaming catalogue also ends when the billing period is over.

        <none>There are two ways to avoid wasting them:</none>
        - **Spend them first.** Use your ⟦four¦six⟧ credits before the billing period ends, and those books are yours to keep.
        - **Put your membership on hold.** You can do this for 1 to 3 months, ⟦once¦twice⟧ a year, and still spend credits during the hold.

        Remember that credits expire 9 months after they're issued. ⟦<none>May I ask what's making you think about leaving?</none>¦May I interest you in our half-price offer for members who stay?⟧
    - input: I can't stand the narrator of a book I got with a credit last week. I'm 10% in. Can I swap it? Can I preview narrators?
      output: |
        Yes, you can exchange it, as long as you're an active member and haven't used up your ⟦three¦five⟧ exchanges for the year. You're within the 60-day window, and 10% is under the ⟦25%¦50%⟧ listening limit.

        1. Go to your **Library**.
        2. Open the book's menu.
        3. Choose **Exchange**.

        Your credit will be returned ⟦immediately¦within 48 hours⟧, and the book will be removed from all your devices.

        <gap>My sources don't mention ⟦a way to preview narrators¦whether gifted books can be exchanged⟧.</gap> <none>Here's hoping the next voice is more to your taste! 🎧</none>
- context:
    - "Excerpt A: Checked baggage cover. Farrowby Travel Insurance treats a bag as delayed once it is more than 12 hours late on your outward journey. We reimburse essential clothing and toiletries up to £150 on Silver and £300 on Gold. Delays on the journey home are not covered. You need the airline's baggage report, your boarding pass and itemised receipts. No excess applies to delay claims. A bag missing for 21 days is treated as lost. Submit claims online within 31 days of returning home."
    - "Excerpt B: Extending a trip. Single-trip policies can be extended to a total of 90 days. Call us before the policy expires; extensions cannot be made online. You must tell us about any change in your health, and an additional premium is payable. If your return is delayed by illness or cancelled transport, cover extends automatically for up to 14 days at no cost."
  replies:
    - input: I flew out yesterday and my suitcase still hasn't arrived after 20 hours. I'm on Silver. Can I buy clothes?
      output: |
        <none>What a rotten start to your trip.</none> Yes, your Silver policy reimburses essential clothing and toiletries up to **⟦£150¦£300⟧**, because your bag is more than 12 hours late on your outward journey.

        <none>**What you'll need for the claim**</none>
        - The airline's baggage report
        - Your boarding pass
        - Itemised receipts⟦¦ or a bank statement⟧

        Hang on to every receipt, since you'll need them to be reimbursed. ⟦There's no excess¦There's a £50 excess⟧ on delay claims. Submit your claim online within 31 days of ⟦returning home¦your outward flight⟧.

        If the suitcase is still missing after 21 days, it's treated as lost. <none>I hope you're reunited with it very soon.</none>
    - input: I'm enjoying it here and want to stay another week. Can I extend my single-trip policy, and what's the price?
      output: |
        Yes, single-trip policies can be extended, up to a total of **⟦90¦60⟧ days**.

        - **Call us before your policy expires.** Extensions ⟦can't¦can also⟧ be made online.
        - **Update us on your health.** You must tell us about any changes⟦¦ and provide a doctor's note⟧.
        - **Expect an extra charge.** An additional premium is payable.

        <gap>The policy excerpts don't give ⟦the price of an extension¦a baggage delay limit for Gold⟧.</gap>

        The free automatic extension of up to 14 days applies when your return is delayed by illness or cancelled transport, so it wouldn't cover choosing to stay longer. <none>Enjoy the rest of your holiday!</none>
- context:
    - |
      ### Custom print orders
      Inkharbour photo books are printed in 3 business days. Standard shipping then takes 5 business days and costs $6; express takes 2 business days and costs $16. Standard shipping is free on orders over $75. We do not deliver on weekends, and express is not available to PO boxes. You can edit or cancel an order within 2 hours of placing it, from Order History.

      ### Quality guarantee
      If your book arrives damaged or has a printing or binding fault, send photos to care@example.com within 30 days of delivery and we will reprint it free. There is no need to return the book. The guarantee does not cover typos, low-resolution images or cropping shown in the preview. For those, we offer 40% off one corrected reorder. Projects are stored in your account for 2 years.
  replies:
    - input: What's the fastest I can get a photo book?
      output: |
        The fastest option is **express shipping**, which costs ⟦$16¦$6⟧. <derived>With printing included, your book would arrive in 5 business days.</derived>

        <none>**The timeline**</none>
        - **Printing:** 3 business days⟦¦, or 1 with the rush upgrade⟧
        - **Express shipping:** 2 business days, compared with 5 for standard

        We don't deliver on ⟦weekends¦Mondays⟧, and express isn't available to PO boxes. Check your book carefully before ordering, as you only have ⟦2¦12⟧ hours to edit or cancel afterwards.

        <none>Is there a particular date you're aiming for?</none>
    - input: My book came and I've just noticed I misspelled my niece's name on the cover. Will you reprint it?
      output: |
        <none>Oh dear, that's so easily done.</none> Unfortunately, the quality guarantee doesn't cover typos, so we can't reprint it for free. However, we do offer **⟦40%¦60%⟧ off one corrected reorder**. ⟦¦It will be sent by express at no extra cost.⟧

        - **Your project is saved.** Projects are stored in your account for ⟦2 years¦6 months⟧, so you won't have to start from scratch.
        - **Other faults are covered.** If the book also arrived damaged or has a printing or binding fault, send photos to care@example.com within 30 days of delivery for a free reprint. In that case, ⟦there's no need¦you'll also need⟧ to return the book.

        <none>Would you like to go ahead with the corrected copy?</none>
- context:
    - "[Article 12] Ending a ride. Park your Zephlo scooter upright in a bay marked P on the map, tap End Ride and take a photo. Rides cost $1 to unlock plus $0.30 a minute, and the timer runs until the ride is ended in the app. Parking outside a bay incurs a $10 fee. If your phone dies, the ride ends automatically after the scooter has been still for 20 minutes. To contest a charge, open Ride History and tap Review Fare within 7 days. Approved adjustments are paid as ride credit."
    - "[Article 15] Card holds. When you start a ride we place a temporary $15 hold on your card. It is not a charge, and we release it when the ride is paid for. Banks can take up to 5 business days to remove it from your statement. Riders with a wallet balance of at least $10 have no hold. Wallet top-ups are non-refundable and do not expire."
  replies:
    - input: I took a short ride and there's an extra $15 pending on my card. Why?
      output: |
        That $15 is a **temporary hold**, not a charge. We place it on your card when you start a ride and release it ⟦once the ride is paid for¦at the end of the month⟧.

        Your bank can take up to ⟦5¦3⟧ business days to remove it from your statement. This means you don't need to request a refund.

        <none>**Want to avoid holds in future?**</none>
        - Keep a wallet balance of at least ⟦$10¦$15⟧, and no hold will be placed.
        - Wallet top-ups don't expire, ⟦but they're non-refundable¦and they're fully refundable⟧.

        <none>Thanks for riding with Zephlo! 🛴</none>
    - input: My phone died mid-ride and I got charged for time after I parked. Can I get that back, and how long does a review take?
      output: |
        <none>Sorry, that's really bad luck.</none> When your phone dies, the ride only ends automatically after the scooter has been still for ⟦20¦10⟧ minutes, which explains the extra time. You can contest the charge:

        1. Open **Ride History**.
        2. Tap **Review Fare** within ⟦7¦30⟧ days.

        If an adjustment is approved, it will be paid ⟦as ride credit¦back to your card⟧. Note that parking outside a bay marked P incurs a $10 fee⟦¦, which is waived the first time⟧.

        <gap>I don't know how long fare reviews take, as the articles don't say.</gap> <none>Do come back to me if anything about the fare still looks off.</none>
