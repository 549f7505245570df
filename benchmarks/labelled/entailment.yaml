# Written and labelled by a model, in the style of a support assistant's answers. Everything in them is made up.
- context: >-
    The Basic plan costs $12 a month and includes 50 GB of storage. The Team plan costs $40 a month. It includes 1 TB of
    storage, single sign-on and phone support. You can cancel at any time, and unused days are refunded within ten
    working days. Students get 25% off the Basic plan.
  good:
    - The Team plan is $40 per month and comes with phone support.
    - If you cancel, you get your money back for the days you have not used.
    - "The Team plan includes:\n- 1 TB of storage\n- Single sign-on\n- Phone support"
    - Basic gives you 50 GB for $12 a month. Students pay a quarter less. You may cancel whenever you like.
    - The Team plan offers single sign-on. It costs $40 a month.
  bad:
    - The Basic plan includes phone support.
    - The Team plan costs $40 a month, and has a free trial of two weeks.
    - "The Team plan includes:\n- 1 TB of storage\n- A dedicated account manager\n- Phone support"
    - Students get 25% off the Team plan.
    - The Basic plan includes 50 GB of storage. It costs $40 a month.
- context: >-
    The ferry to Skarvik leaves the north pier at 7:30 and at 16:00 on weekdays. There is no service on Sundays. The
    crossing takes 45 minutes. Bicycles travel free, but cars must be booked a day ahead. Dogs are allowed on the outer
    deck only. In storms the harbour master may cancel a sailing, and tickets then stay valid for a month.
  good:
    - You will be on the water for about 45 minutes.
    - No, the ferry does not run on Sundays.
    - You can bring a bike at no charge. For a car, you need to reserve a day in advance.
    - Your dog can come along, as long as it stays on the outer deck.
    - When a sailing is called off because of a storm, your ticket remains valid for a month.
  bad:
    - The crossing takes 45 minutes, and there is a cafe on board.
    - Cars travel free, but bicycles must be booked a day ahead.
    - Dogs are allowed anywhere on the ferry.
    - If a sailing is cancelled, you get a full refund.
    - The ferry leaves the north pier at 7:30 and at 18:00 on weekdays.
- context: >-
    Revenue rose 8% to $214 million in the third quarter, driven by the pumps division. The valves division shrank by 3%.
    Operating margin fell from 14% to 12% because of higher steel prices. The company will open a plant in Poland next
    spring. The board left the dividend unchanged.
  good:
    - Third-quarter revenue grew to $214 million, although costlier steel squeezed the operating margin.
    - Pumps drove the growth, while valves declined.
    - The dividend stays the same. A new plant is planned in Poland.
    - Operating margin was 12%, down from 14%.
  bad:
    - Revenue rose 8% to $214 million, driven by the valves division.
    - Operating margin fell because of higher wages.
    - Revenue grew in the third quarter. Analysts had expected a weaker result. The dividend is unchanged.
    - The company opened a plant in Poland last spring.
- context: |-
    Customer: My order has not arrived and it has been nine days.
    Agent: I am sorry. The parcel was sent to your old address in Leeds.
    Customer: I moved to York in May. Can you send it again?
    Agent: Yes, I will send a new one tomorrow by express, at no cost.
    Customer: Thanks. I do not want a refund, only the lamp.
  good:
    - The customer's parcel went to an old address, and the agent will send a replacement for free.
    - The customer now lives in York.
    - The customer wants the lamp and not a refund. The agent will ship a new one tomorrow.
    - The order is nine days late in arriving because it was sent to Leeds.
  bad:
    - The agent will refund the customer.
    - The customer moved to Leeds in May.
    - The parcel was damaged in the post, so the agent will send a new one tomorrow.
    - The customer has to pay for express delivery.
- context: >-
    To reset the router, hold the button on the back for ten seconds, until the light turns amber. A reset erases the
    network name and the password. It does not change the firmware. The default password is printed on the label under
    the router. Firmware updates are installed at night, unless you switch them off in the settings.
  good:
    - Press and hold the rear button for ten seconds. The light will turn amber.
    - "Resetting wipes your network name and password, but the firmware is kept."
    - You can find the default password on the sticker on the bottom of the router.
    - Updates happen overnight by default, and you can disable them in the settings.
  bad:
    - A reset erases the password and the firmware.
    - Hold the button on the back for ten seconds. Then unplug the router and wait five minutes.
    - The default password is "admin".
    - Firmware updates cannot be switched off.
