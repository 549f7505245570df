# Written and labelled by a model. Everything in it is made up.
- context:
    - |
      ## Rate limits
      Limits apply per API key, not per account.

      | Plan | Requests per minute | Concurrent uploads |
      |---|---|---|
      | Sandbox | 30 | 1 |
      | Growth | 600 | 5 |
      | Scale | 3,000 | 20 |

      Requests over the limit return `429 rate_limited`. The `Retry-After` header gives the wait in seconds. Rejected requests are not billed.
    - |
      ## Batching
      `POST /v2/labels/batch` accepts up to 50 shipments and counts as one request. It is not available on Sandbox. If any shipment fails validation, the entire batch is rejected with `422 invalid_batch` and no labels are created.
  replies:
    - input: We're on Growth and keep seeing 429s from Parcelwick. What's going on?
      output: |
        A 429 means you're sending more requests than your plan allows. On Growth, each API key gets ⟦600¦3,000⟧ requests a minute [1].

        <none>Two things should help:</none>

        1. **Back off.** Read `Retry-After` and pause for that many ⟦seconds¦milliseconds⟧ before trying again [1].
        2. **Group your calls.** Sending as many as 50 shipments to `/v2/labels/batch` only uses up one request [2].

        The good news is that ⟦you aren't charged for the calls that were turned away¦the calls that were turned away are queued and replayed for you⟧.

        <none>Would a sample retry loop be useful?</none>
    - input: I need to create 400 labels. How many batch calls is that, and what if one address is invalid?
      output: |
        <derived>You'll need at least 8 calls, since 400 divided by 50 is 8.</derived> Batches are all-or-nothing, so one shipment that fails validation ⟦sinks the whole batch¦is skipped while the rest go through⟧. In that case you get back ⟦`422 invalid_batch`¦`400 bad_address`⟧. Note that you can't use this endpoint on the ⟦Sandbox¦Growth⟧ plan.
    - input: Can I pay for a higher limit than Scale?
      output: |
        <gap>The documentation I have doesn't say ⟦whether custom limits can be purchased¦how many concurrent uploads Scale allows⟧.</gap> The highest tier listed is Scale, at 3,000 requests per ⟦minute¦second⟧. That allowance is counted ⟦separately for each key¦across your whole account⟧. ⟦<none>Let me know more about your traffic and I'll help you think it through.</none>¦Let me know if you'd like to start the free 14-day Scale trial.⟧

- context:
    - |
      # Travel and expenses, Orlemont Engineering
      **Meals.** Up to $65 per day for domestic travel and $90 per day abroad. Alcohol is not reimbursable.
      **Hotels.** Capped at $210 per night before tax. Exceptions require written approval from a director prior to booking.
      **Flights.** Economy is the default. Premium economy may be booked where a single leg exceeds seven hours.
      **Mileage.** Use of a personal car is paid at $0.60 per mile. Parking and tolls are reimbursed separately; fines are not.
    - "Claims must be filed in Ledgerleaf within 30 days of the end of the trip. An itemised receipt is required for any expense over $25. Approved claims are paid with the next monthly payroll."
  replies:
    - input: I drove my own car 150 miles to a client and paid $12 for parking. Also got a parking ticket, ugh. What can I claim?
      output: |
        <none>Ouch, sorry about the ticket!</none> ⟦Unfortunately that one's on you, as fines aren't covered.¦Luckily you can claim that too, as fines are covered.⟧

        Driving your own car earns you ⟦60¦65⟧ cents a mile, and parking is paid on top. <derived>That makes $90 for mileage plus $12 for parking, or $102 in total.</derived>

        Put the claim into Ledgerleaf no later than 30 days after your trip ended⟦¦, along with a photo of your odometer⟧. Once it's approved, the money arrives ⟦with your next monthly pay¦within five working days⟧.
    - input: Flying overseas next month, 9 hour direct flight. What are the rules?
      output: |
        <none>### Your overseas trip</none>

        - **Flight:** Because your leg is longer than seven hours, you ⟦can¦must⟧ book premium economy.
        - **Food:** You have up to ⟦$90¦$65⟧ a day, and alcoholic drinks can't be expensed.
        - **Hotel:** Stay at or under $210 a night, excluding tax. For anything pricier, get ⟦a director's¦your line manager's⟧ sign-off in writing before you book.
        - **Receipts:** Keep an itemised one for anything above $25.

        ⟦<none>Safe travels!</none>¦Safe travels, and enjoy the company-paid lounge access!⟧

- context:
    - |
      Brevanta LM-40 laminator: operating instructions
      1. Set the dial to the pouch thickness: 80, 100 or 125 microns. Use COLD for self-adhesive pouches.
      2. Switch on at the rear. The READY lamp turns green after about four minutes.
      3. Insert the pouch sealed edge first. Never feed an empty pouch.
      4. Lay the finished item on a flat surface to cool.
    - "Clearing a jam. Switch off and unplug the unit. Hold down the release lever on the left side and gently pull the pouch out from the entry slot. Do not insert tools. Cloudy results mean the temperature is too low; ripples mean it is too high. The unit powers down after 30 minutes of inactivity. Do not laminate thermal paper, which will turn black."
  replies:
    - input: pouch is stuck halfway in, help
      output: |
        <none>Don't panic, let's get it out.</none>

        1. Turn the laminator off and pull the plug.
        2. Press and hold the release lever, which is on the ⟦left¦right⟧.
        3. While holding it, ease the pouch ⟦back out the way it went in¦forward through the exit slot⟧.

        ⟦Don't poke any tools inside.¦Use tweezers if you can't get a grip.⟧ Next time, make sure the ⟦sealed¦open⟧ end goes in first.

        <none>Did that free it?</none>
    - input: My signs are coming out milky. Why?
      output: |
        A milky finish is a sign that the machine is running too ⟦cool¦hot⟧. Check that the dial matches the thickness of your pouch (80, 100 or ⟦125¦175⟧ microns). Also give it roughly four minutes after switching on, until the READY light goes ⟦green¦blue⟧.

- context:
    - |
      # Tasselboard 5.3 (released 12 March)
      ## New
      - Timeline view, on Business and Enterprise plans
      - Guests can now comment on cards (editing is still restricted to members)
      - Attachment limit raised from 25 MB to 100 MB on all plans
      ## Fixed
      - Recurring tasks were duplicated after a daylight saving change
      - CSV export dropped accented characters
      ## Deprecated
      - The classic Reports page will be removed in 6.0. Saved reports must be recreated in Insights; they are not migrated.
      ## Known issues
      - Dragging cards in Timeline does not work on tablets. Edit the dates in the card panel instead.
  replies:
    - input: Write a short Slack post telling my team what's new in 5.3
      output: |
        <none>Hey team! 👋</none>

        Tasselboard 5.3 came out on ⟦March 12¦March 21⟧. <none>Here are the highlights:</none>

        📅 There's a new Timeline view for ⟦Business and Enterprise customers¦everyone⟧
        💬 Guests can leave comments on cards, though they still can't edit them
        📎 You can now attach files as big as 100 MB
        🐛 Changing the clocks no longer doubles up recurring tasks
        🐛 Accents now survive ⟦CSV¦PDF⟧ exports
        ⟦¦🌙 Dark mode has finally arrived on mobile⟧

        <none>Shout if you have questions!</none>
    - input: When exactly is the old Reports page going away, and will we lose our stuff?
      output: |
        It's due to be dropped in version ⟦6.0¦5.4⟧. <gap>The release notes don't give ⟦a date for that release¦a release date for 5.3⟧.</gap>

        Your saved reports ⟦won't carry over by themselves, so you'll have to rebuild them in¦will be moved automatically to⟧ Insights. ⟦<none>Would you like help drafting a checklist?</none>¦Would you like help with the one-click Insights import wizard?⟧
    - input: can't drag anything in timeline on my tablet
      output: |
        <none>Sorry, that's annoying.</none> It's a known problem with Timeline on tablets in ⟦5.3¦5.1⟧. For now, ⟦open the card's panel and change the dates there¦turn the tablet to landscape and drag again⟧.⟦¦ A patch is due next week.⟧

- context:
    - |
      ## Runbook: disk usage alert on db-orders
      Warning fires at 80% and opens a ticket. Critical fires at 92% and pages the on-call engineer.

      1. Acknowledge the page within 10 minutes.
      2. Run `df -h /data` to confirm usage.
      3. Check for inactive replication slots with `dbctl slots list`. These are the most common cause.
      4. Drop a slot only after the Data Platform team confirms it is unused.
      5. If usage stays above 90%, run `dbctl volume grow --gb 200`. No restart is needed. A volume can be grown once every six hours.

      **Never** delete files in `/data/wal` manually; this breaks point-in-time recovery. Escalate to the database lead if unresolved after 45 minutes.
  replies:
    - input: Just got paged, db-orders at 94%. First time on call. What do I do?
      output: |
        <none>Take a breath, you've got this.</none> At 94% you're past the ⟦92%¦85%⟧ critical threshold.

        1. Ack the page; you have ten minutes to do so.
        2. Verify the number using `df -h /data`.
        3. Look for idle replication slots with `dbctl slots list`, since they're ⟦usually¦rarely⟧ the culprit.
        4. If you find one, get the OK from ⟦Data Platform¦Site Security⟧ before dropping it.
        5. If you're still over 90%, add space with `dbctl volume grow --gb 200`⟦¦, then restart the database⟧.

        If it isn't sorted in 45 minutes, bring in the database lead.
    - input: I grew the volume at 02:00 and it's filling again. Can I just rm old WAL files?
      output: |
        No. Removing anything from `/data/wal` by hand would ⟦wreck point-in-time recovery¦trigger an automatic failover⟧. <derived>Since you grew the volume at 02:00, you can't grow it again until 08:00.</derived> Meanwhile, run ⟦`dbctl slots list`¦`dbctl wal prune`⟧ to see whether an inactive slot is to blame. Hand it up to the database lead once it has gone unresolved for ⟦45¦90⟧ minutes.

- context:
    - "8.1 Term. This Agreement between Halvenby Systems Ltd (the Supplier) and Corrowmere Foods Ltd (the Customer) commences on 1 April 2025 and continues for 24 months. It shall thereafter renew for successive 12-month periods unless either party gives not less than 90 days' written notice before the end of the then-current term."
    - "8.2 Termination for cause. Either party may terminate if the other commits a material breach and fails to remedy it within 30 days of written notice. 8.3 On termination the Supplier shall make Customer Data available for export for 60 days, after which it shall be deleted."
    - "11.2 Liability. Each party's aggregate liability shall not exceed the fees paid in the 12 months preceding the claim. This cap does not apply to fraud or to breach of confidentiality."
  replies:
    - input: We're Corrowmere. How do we get out of this contract?
      output: |
        <none>There are a few points to consider.</none>

        <none>**Non-renewal**</none>
        <derived>The initial term runs to the end of March 2027.</derived> To stop it rolling over, you must notify Halvenby in writing at least ⟦90¦60⟧ days before it ends (clause 8.1). Otherwise, it extends for a further ⟦year¦two years⟧.

        <none>**Breach**</none>
        You may also end the agreement if Halvenby is in ⟦material¦any kind of⟧ breach and has not put matters right 30 days after your written notice (clause 8.2).

        In either case, you will have 60 days to retrieve your data before it is ⟦erased¦moved to a paid archive⟧.

        <none>Please note that this is not legal advice.</none>
    - input: Is there a liability cap, and which country's law applies?
      output: |
        Yes. Under clause 11.2, ⟦neither side can be liable for¦the Supplier alone is protected from paying⟧ more than the fees paid over the year before the claim. The exceptions are fraud and ⟦confidentiality breaches¦gross negligence⟧, which fall outside the cap. ⟦<gap>The excerpts provided do not identify the governing law.</gap>¦The agreement is governed by the law of England and Wales.⟧

- context:
    - |
      Website relaunch sync, Tuesday 6 May
      Present: Imke, Rafael, Tomoko, Desh. Apologies: Corin.

      Decisions
      - Launch moves from 2 June to 16 June because the German translations are late.
      - The blog migration is cut from phase one.
      - Budget stays at EUR 48,000.

      Actions
      - Rafael: chase the translation agency by Friday 9 May
      - Tomoko: accessibility audit of checkout by 23 May
      - Desh: draft the redirect map (no date set)

      Open: Imke would like to replace the chat widget; Rafael is worried about page speed. No decision, revisit at the next sync on 13 May.
  replies:
    - input: This is Corin, I missed the meeting. Catch me up?
      output: |
        <none>Hi Corin, here's the short version.</none>

        The big news is that go-live has slipped to 16 June, as the ⟦German¦French⟧ translations are running behind. Moving the blog is no longer part of the first phase, and the budget ⟦is unchanged at¦has been raised to⟧ €48,000.

        <none>Who's doing what:</none>

        | Owner | Task | Due |
        |---|---|---|
        | Rafael | Follow up with the translators | 9 May |
        | ⟦Tomoko¦Imke⟧ | Audit checkout for accessibility | 23 May |
        | Desh | Draft the redirect map | Not set |

        ⟦Nothing was assigned to you.¦You were put in charge of the launch announcement.⟧ The group meets again on 13 May.
    - input: Did we agree to swap the chat widget?
      output: |
        ⟦No, that's still undecided.¦Yes, that was approved.⟧ Imke is in favour, while Rafael has concerns about ⟦how fast pages will load¦what it will cost⟧. It comes up again on ⟦13¦23⟧ May.
    - input: How long is the delay, and which agency is it?
      output: |
        <derived>The launch has been pushed back by two weeks.</derived> It was originally planned for ⟦2 June¦9 June⟧. <gap>The notes don't ⟦name the translation agency¦say why the date changed⟧.</gap> ⟦Rafael¦Desh⟧ has the job of chasing them by 9 May. <none>Anything else you'd like me to look up?</none>

- context:
    - "Velorast 10 mg tablets (dorvatidine) relieve symptoms of hay fever and hives. Adults and children aged 12 and over: one tablet once daily, with or without food. Children aged 6 to 11: half a tablet once daily. Not for children under 6. If you forget a dose, take it when you remember unless the next is due within 8 hours. Do not take a double dose."
    - "Talk to your doctor before use if you have kidney disease or are pregnant. Avoid grapefruit juice. Common side effects (up to 1 in 10 people): drowsiness, dry mouth, headache. Rare (up to 1 in 1,000): palpitations. Do not drive if you feel drowsy. Stop taking it and get emergency help if your face or throat swells. Store below 25°C."
  replies:
    - input: Can my 8-year-old take Velorast for hay fever?
      output: |
        Yes, it can be given from the age of ⟦six¦four⟧. At eight, your child's dose is ⟦half a tablet¦one tablet⟧ once a day. Don't give them ⟦grapefruit¦apple⟧ juice while they're on it.

        The more common side effects are sleepiness, a dry mouth and headaches⟦¦, which usually fade within three days⟧. If you notice any swelling of the face or throat, stop the tablets and seek emergency care.

        <none>I hope your little one feels better soon.</none>
    - input: I forgot my tablet and the next one is due in 3 hours. Also can I have wine with it?
      output: |
        <derived>Skip the one you missed, because your next dose is less than 8 hours away.</derived> ⟦Don't take two to catch up.¦Take two next time to catch up.⟧

        <gap>The leaflet text I have doesn't mention ⟦alcohol¦anything you should avoid drinking⟧.</gap> It does say that as many as one in ⟦ten¦a thousand⟧ people get drowsy, and you shouldn't drive if that happens to you. <none>A pharmacist would be a good person to ask.</none>

- context:
    - |
      # Incident 2291: checkout errors
      **Severity:** SEV-2. **Date:** 14 August (times in UTC).

      - 09:12 A configuration change lowers the connection pool from 200 to 20.
      - 09:15 Checkout errors begin in the EU region. US and APAC are unaffected.
      - 09:31 A customer report reaches Support. No alert had fired, because the threshold was based on global traffic.
      - 09:58 Change rolled back.
      - 10:05 Error rate back to normal.

      **Impact:** About 18% of EU checkouts failed (3,400 orders). No customer was charged for a failed order and no data was lost.
      **Cause:** A typo in the pool setting.
      **Follow-ups:** Per-region alerts (Observability, due 30 August); range checks on configuration values (Platform, due 15 September).
  replies:
    - input: Draft a note to our VP summarising incident 2291.
      output: |
        <none>Hello,</none>

        On 14 August, roughly ⟦18%¦80%⟧ of checkouts in the EU failed, affecting 3,400 orders. <derived>The disruption lasted 50 minutes.</derived> It stemmed from a mistyped setting that shrank the connection pool to 20, and it was resolved by ⟦reverting the change¦adding more servers⟧.

        Nobody was billed for an order that failed⟦¦, and everyone affected has received a voucher⟧. To prevent a repeat, Observability will add regional alerting by 30 August, and Platform will start validating configuration ranges by ⟦15 September¦15 October⟧.

        <none>I am happy to walk you through the details.</none>

        <none>Kind regards</none>
    - input: Why didn't monitoring catch it? And who made the change?
      output: |
        The alert threshold looked at worldwide traffic, while the errors were confined to ⟦the EU¦APAC⟧. As a result, nothing fired, and the problem came to light through ⟦a customer contacting Support¦an engineer's routine dashboard check⟧ at 09:31. <gap>The report doesn't say ⟦who made the change¦when the change was made⟧.</gap>

- context:
    - "Quillmark Instruments, third-quarter notes. Revenue was $184 million, up 7% year over year. Sensors contributed $112 million (up 12%), Services $47 million (up 4%) and Legacy Meters $25 million (down 8%). Gross margin narrowed to 41.5% from 43.0%, which management attributed to higher freight costs. Net income was $16 million."
    - "The company ended the quarter with $92 million in cash and repurchased $10 million of shares. The quarterly dividend was held at $0.14 per share. Full-year revenue guidance was lowered to $720-730 million from $735-750 million, as a large utility order has slipped into next year. The new Dunmarrow plant is expected to open in the spring."
  replies:
    - input: Key takeaways from Quillmark's Q3?
      output: |
        ## ⟦<none>Quillmark Q3 at a glance</none>¦Quillmark Q3: a record quarter for profit⟧

        - **Sales** grew 7% on the year to $184M, led by Sensors at ⟦+12%¦+4%⟧.
        - **Legacy Meters** was the weak spot, shrinking 8%.
        - **Gross margin** slipped to 41.5%, with management blaming ⟦more expensive shipping¦rising wages⟧.
        - **Net profit** came in at $16M.
        - **Outlook:** the company ⟦cut¦raised⟧ its full-year sales forecast to $720–730M.

        <none>I can dig into any of these further.</none>
    - input: What did they return to shareholders, and what was EPS?
      output: |
        Quillmark bought back ⟦$10 million¦$92 million⟧ of its stock during the quarter. It also ⟦kept its dividend at¦lifted its dividend to⟧ 14 cents a share. <gap>Earnings per share isn't given in these notes.</gap> They do report net income, which was $16 million⟦¦, ahead of analysts' expectations⟧.
    - input: How dependent are they on sensors?
      output: |
        Sensors is the largest segment, bringing in ⟦$112 million¦$121 million⟧ for the quarter. <derived>That is about 61% of total revenue.</derived> By comparison, Services generated $47 million and ⟦grew¦fell⟧ 4%. Legacy Meters declined to $25 million⟦¦ and is being put up for sale⟧.

- context:
    - "The Tessary Canal is a 63-kilometre waterway linking the inland town of Orvane with the port of Skelwick. Designed by the engineer Matthis Oderlund, it was begun in 1811 and opened in 1824, chiefly to carry slate. It has 27 locks and one tunnel, the 1,140-metre Harrow Ridge Tunnel, which has no towpath."
    - "Traffic peaked in 1858 and declined after a parallel railway opened in 1866. Commercial carrying ended in 1931. Volunteers began restoration in 1974, and all but the uppermost 9 kilometres had been reopened by 2002. The canal is now used mostly by leisure boats. The disused upper section is a nature reserve, noted for its water voles."
  replies:
    - input: Give me a brief history of the Tessary Canal.
      output: |
        The Tessary Canal was built to a design by Matthis Oderlund, mainly so that ⟦slate¦coal⟧ could be moved between Orvane and the port of Skelwick. <derived>Construction took about thirteen years.</derived> Its busiest year was ⟦1858¦1866⟧, and trade fell away once a railway was running alongside it. The last commercial cargoes were carried in 1931⟦¦, when a flood destroyed two locks⟧.

        Its revival began in 1974, thanks to volunteers. By 2002 ⟦most¦all⟧ of the route was open again, and today pleasure craft are its main users.
    - input: How much of it can I boat today, and do I need a licence?
      output: |
        <derived>About 54 km had been reopened as of 2002.</derived> The remaining stretch at the ⟦top¦bottom⟧ end is out of use and serves as a nature reserve known for ⟦water voles¦otters⟧. The canal as a whole has ⟦27¦37⟧ locks and a single tunnel. <gap>I don't have any information on boat licences.</gap> <none>Have a wonderful time on the water!</none>

- context:
    - |
      From: Nerys Pallow <nerys@example.com>
      Subject: Chairs for the third floor
      Hi Anton, could you quote for 40 Arlo task chairs in grey? We need them before staff move in on 20 October.
    - |
      From: Anton Veske <anton@example.com>
      Hi Nerys, the Arlo is £185 each, or £170 each on orders of 50 or more, excluding VAT. Grey is out of stock until November, but I can deliver black on 14 October. Delivery is free; assembly is an optional £6 per chair. The quote holds until 26 September.
    - |
      From: Nerys Pallow <nerys@example.com>
      Black is fine, and we'll stick with 40. Yes to assembly. I still need Finance to approve the PO and hope to send it on Thursday.
  replies:
    - input: Where did this thread end up? Is the order placed?
      output: |
        Not yet: Nerys is waiting on ⟦Finance¦Legal⟧ to sign off the purchase order, which she hopes to send on Thursday. She has settled on 40 Arlo chairs in ⟦black¦grey⟧, with assembly. Anton can get them there on 14 October, ahead of the move on the 20th. His prices are good through ⟦26 September¦26 October⟧.⟦¦ He has asked for a 20% deposit up front.⟧
    - input: What amount should go on the PO?
      output: |
        <none>Here's the breakdown, before VAT:</none>

        - Chairs: 40 at ⟦£185¦£170⟧ each
        - Assembly: £6 a chair
        - Delivery: ⟦no charge¦£60⟧

        <derived>The total is £7,640 plus VAT.</derived> The bulk discount doesn't apply, because it only starts at ⟦50¦100⟧ chairs. <none>Want me to word the request to Finance?</none>

- context:
    - |
      ## Single sign-on
      SAML SSO is included in the Fernloop Enterprise plan. Only workspace Owners can configure it; Admins can view the settings.

      1. Go to **Settings > Security > SSO**.
      2. Verify your domain by adding the TXT record shown. Verification can take up to 48 hours.
      3. Upload your identity provider's metadata XML.
      4. Select **Test connection**, then **Enable**.

      ### Enforcement
      Turning on **Require SSO** signs out all members immediately. Guests are exempt and continue to use passwords. Owners receive ten single-use recovery codes in case the identity provider is unavailable. SCIM provisioning is configured separately and syncs every 40 minutes.
  replies:
    - input: How do I set up SAML?
      output: |
        <none>Happy to walk you through it!</none> You'll need to be ⟦an Owner¦an Owner or Admin⟧ of a workspace on the Enterprise plan.

        1. Open **Settings**, choose **Security**, then **SSO**.
        2. Prove you own your domain by publishing the ⟦TXT¦CNAME⟧ record displayed there.
        3. Wait for it to verify, which may take as long as ⟦two days¦two hours⟧.
        4. Upload the metadata XML file from your IdP.
        5. Click **Test connection** and finish with **Enable**.

        ⟦<none>Just give me a nudge if any step trips you up.</none>¦Just give me a nudge if you'd like to book the onboarding call included in your plan.⟧
    - input: If we require SSO, what happens to our freelancers? They're guests. And what if our IdP goes down?
      output: |
        Your freelancers ⟦can keep logging in with their passwords¦will have to log in through SSO too⟧, as they're guests. Regular members, on the other hand, are logged out ⟦the moment you switch it on¦after a 24-hour grace period⟧.

        For outages, Owners are issued ten recovery codes. Each one ⟦works only once¦can be reused⟧.
    - input: Do you support OIDC?
      output: |
        <gap>I can't see any mention of ⟦OIDC¦SAML⟧ in the help article.</gap> What it describes is SAML sign-on, which comes with ⟦Enterprise¦every paid plan⟧. There's also SCIM provisioning, which you set up separately and which refreshes every ⟦40¦15⟧ minutes. <none>Which identity provider are you using?</none>

- context:
    - "Annual leave. Full-time employees of Wrenhollow Group receive 25 days a year, rising to 28 after five years' service. Public holidays are additional. Part-time entitlement is pro rata. Up to five unused days may be carried over and must be taken by 31 March; any others are forfeited. Unused leave is paid out only when employment ends."
    - "Requests are made in PeopleNest. Give two weeks' notice for absences of three days or more, and 48 hours for shorter ones. More than ten consecutive working days needs the department head's approval."
    - "Sickness. Tell your manager by 9:30 on the first day. A doctor's note is required from the sixth consecutive working day. If you fall ill on holiday, the days are restored provided you supply a doctor's note."
  replies:
    - input: I'll have 8 days left at the end of the year. Can I cash them in or roll them over?
      output: |
        You can roll over some of them, up to a maximum of ⟦five¦seven⟧. <derived>The other three would be lost unless you take them before the year is out.</derived> Whatever you bring forward has to be used by the end of ⟦March¦June⟧.

        Cashing in isn't possible, I'm afraid, ⟦unless you're leaving the company¦unless your manager agrees⟧. To book time off, put a request in through PeopleNest. <none>You've earned a break!</none>
    - input: I had flu for 3 days of my holiday last week. Do I just lose those days?
      output: |
        ⟦<none>I'm sorry to hear your holiday was spoiled.</none>¦I'm sorry to hear your holiday was spoiled, and HR has already been notified.⟧ You can get those ⟦three¦four⟧ days put back in your allowance. ⟦You'll need to provide a note from your doctor.¦No doctor's note is needed for that.⟧ <gap>The policy doesn't specify a deadline for making the claim.</gap> <none>I hope you're back on your feet now.</none>

- context:
    - |
      ### Webhooks
      Each delivery carries an `X-Mintrel-Signature` header: the hex HMAC-SHA256 of the raw request body, keyed with the endpoint secret. Compute it before parsing the JSON.

      Your endpoint must return a `2xx` within 5 seconds. Redirects are not followed and count as failures. Failed deliveries are retried 6 times with exponential backoff over about 24 hours. After 3 consecutive days of failures the endpoint is disabled and the account owner is emailed.

      Events may arrive out of order or more than once; deduplicate on `event_id`. Events are kept for 30 days and can be resent with `POST /events/{id}/replay`. After a secret is rotated, the old one remains valid for 12 hours.
  replies:
    - input: My signature check never matches. I'm hashing JSON.stringify(req.body).
      output: |
        The signature is calculated over the raw body, so you need to hash the payload ⟦before¦after⟧ it's parsed.

        <none>Try this:</none>
        - Take the request body exactly as it arrived.
        - Run ⟦HMAC-SHA256¦HMAC-SHA1⟧ over it, using your ⟦endpoint's secret¦API key⟧ as the key.
        - Encode the result as ⟦hex¦base64⟧.
        - Compare it with the value of `X-Mintrel-Signature`.

        <none>If it still fails, paste your handler and I'll take a look.</none>
    - input: Our server was down for two days last week. Are those events gone?
      output: |
        No, they're recoverable. Automatic retries stop after ⟦six¦twelve⟧ attempts spread over roughly a day, but events are stored for ⟦30¦90⟧ days. Call `POST /events/{id}/replay` for each one you missed.

        <derived>Two days of failures is short of the three it takes for an endpoint to be disabled.</derived> Because the same event can show up twice, use ⟦`event_id`¦`delivery_id`⟧ to filter out repeats. ⟦Don't count on events arriving in sequence, either.¦Events always arrive in sequence, though.⟧
    - input: is a 301 ok as a webhook response
      output: |
        No, a redirect ⟦is treated as a failed delivery¦is followed only once and then dropped⟧. Respond with a 2xx status in ⟦five¦thirty⟧ seconds or less. If deliveries keep failing for three days running, the endpoint is switched off and the account owner gets ⟦an email¦a text message⟧.

- context:
    - |
      # Troubleshooting Gatewren VPN
      **Error 104, authentication failed.** Your password has expired. Reset it at id.example.com, then wait 5 minutes before reconnecting.
      **Error 217, certificate not valid.** Usually the laptop clock is wrong. Turn on automatic time. If that fails, choose Help > Renew Certificate while on the office network.
      **Error 330, gateway unreachable.** Common on hotel Wi-Fi. Complete the hotel's sign-in page first, then switch Protocol from UDP to TCP under Preferences.

      Sessions end after 10 hours. Only one device can be connected at a time. Personal computers are not permitted. The service desk (extension 4100) is open 07:00-19:00, Monday to Friday.
  replies:
    - input: I'm at a hotel and getting error 330
      output: |
        That code means ⟦the VPN can't reach its gateway¦your certificate isn't valid⟧, and it happens a lot on hotel networks. First, make sure you've got through the hotel's own Wi-Fi login page. Then head to Preferences and set Protocol to ⟦TCP¦UDP⟧.⟦¦ Finally, turn off your firewall for a minute.⟧

        <none>Still no luck?</none> You can reach the service desk on extension 4100, ⟦weekdays¦every day⟧ from 7 am to 7 pm.
    - input: VPN drops every evening about 6. I connect at 8am. Can I use my own PC instead?
      output: |
        <derived>Connecting at 8 am means you hit the session limit at 6 pm, which matches what you're seeing.</derived> Sessions are cut off after ten hours⟦¦ to free up licences⟧. As for your own PC, ⟦that isn't allowed¦that's fine once it's registered⟧. <gap>The guide doesn't say whether the limit can be extended.</gap> You could ask the service desk on ext. ⟦4100¦4010⟧.

- context:
    - "Solvane T7 handheld scanner. The battery lasts about 14 hours and charges fully in 3.5 hours in the cradle, or 6 hours over USB-C. The housing is rated IP54 and withstands drops from 1.5 m. Do not immerse. Operating range: -10°C to 45°C. Clean the window with a damp lint-free cloth; solvents will cloud it."
    - |
      Status light
      - Green flash: successful read
      - Flashing blue: pairing mode
      - Solid amber: battery below 15%
      - Flashing red: out of range of the base (maximum 80 m)

      When out of range, the T7 stores up to 5,000 scans and uploads them automatically on reconnection. To pair, hold the trigger for 8 seconds, then scan the barcode on the base.
  replies:
    - input: Scanner's blinking red at the back of the warehouse. Am I losing scans?
      output: |
        Blinking red means ⟦you've gone too far from the base¦the battery is nearly flat⟧. The signal reaches 80 metres at most. Your scans are safe, since the T7 can hold up to ⟦5,000¦50,000⟧ of them in the meantime. Once you're connected again, ⟦they're sent over without you doing anything¦press Sync to send them over⟧. <none>Hope the rest of the shift goes smoothly!</none>
    - input: Can we use it in our -20C freezer, and wash it in the sink after?
      output: |
        <none>I'd advise against both.</none>

        **Freezer:** The scanner is only rated down to ⟦-10°C¦-15°C⟧, so yours is too cold for it.

        **Washing:** It has an ⟦IP54¦IP67⟧ rating and mustn't be put under water. Wipe the window using a ⟦damp¦solvent-soaked⟧ lint-free cloth instead.

        ⟦<none>Is there anything else about the T7 I can clear up?</none>¦Would you like details of the heated T7 Arctic model?⟧
    - input: fastest way to charge?
      output: |
        Use the ⟦cradle¦USB-C port⟧, which fills the battery in three and a half hours. <derived>That's 2.5 hours quicker than the alternative.</derived> A charge gives you around ⟦14¦18⟧ hours of use. When the light stays ⟦amber¦blue⟧, you're under 15%.

- context:
    - |
      ## Service level agreement
      Nimbrook will make the Service available 99.9% of each calendar month. Scheduled maintenance announced at least 72 hours in advance is excluded, as are beta features.

      | Monthly uptime | Credit |
      |---|---|
      | 99.0% to below 99.9% | 10% |
      | 95.0% to below 99.0% | 25% |
      | Below 95.0% | 50% |

      Credits are a percentage of that month's fee, are applied to a future invoice and have no cash value. The Customer must request a credit by writing to sla@example.com within 21 days of month end, including the dates and times of the outages. Credits are the Customer's sole remedy for downtime.
  replies:
    - input: Uptime was 98.2% last month and we pay $2,000 a month. What are we owed?
      output: |
        <none>Thank you for getting in touch, and our apologies for the disruption.</none>

        Uptime of 98.2% qualifies for a ⟦25%¦10%⟧ credit. <derived>On a fee of $2,000, this amounts to $500.</derived> It will be ⟦deducted from a later bill¦refunded to your bank account⟧.

        To claim it, please email sla@example.com no more than ⟦21¦30⟧ days after the end of the month concerned. Your message should list when each outage occurred⟦¦ and be signed by your account owner⟧.

        <none>Sincerely,</none>
        <none>Customer Care</none>
    - input: They took us down for maintenance with one day's warning. Does that count against the SLA? Can we claim lost sales?
      output: |
        <derived>Yes, it counts, because one day's warning falls short of the notice needed for maintenance to be excluded.</derived> Nimbrook has to announce the work at least ⟦72¦48⟧ hours ahead. If the month's availability drops under ⟦99.9%¦99.99%⟧, you're eligible for a credit. Lost sales ⟦can't be claimed, as credits are your only remedy¦can be claimed on top of that credit⟧.

- context:
    - |
      # Leaver checklist (IT)
      HR opens the offboarding ticket at least five working days before the leaving date.

      **On the last day, by 17:00**
      - Suspend the directory account. Do not delete it.
      - Revoke API tokens and hardware keys.
      - Transfer Drive files to the line manager.

      **Afterwards**
      - Mail is forwarded to the line manager for 30 days.
      - The account is deleted after 90 days, unless Legal has placed a hold on it.
      - Remote staff are sent a prepaid box and must return the laptop within 14 days. Monitors and headsets may be kept.

      For dismissals, suspend access as soon as HR calls, without waiting for a ticket.
  replies:
    - input: One of my remote reports is leaving Friday. I'm her line manager. What happens to her things?
      output: |
        <none>Here's what to expect.</none>

        <none>**Account and data**</none>
        IT will ⟦suspend¦delete⟧ her account by 5 pm on Friday, and her Drive files will be handed over to you. You'll also receive her email for the next ⟦30¦90⟧ days.

        <none>**Equipment**</none>
        She'll get a box with postage paid, and has two weeks to send back the laptop. She's welcome to hang on to her monitor and ⟦headset¦phone⟧.⟦¦ Any damage will be deducted from her final pay.⟧

        <none>Good luck with the handover.</none>
    - input: HR just phoned about a dismissal but there's no ticket. Should I wait?
      output: |
        ⟦No, cut off their access right away.¦Yes, hold off until the ticket arrives.⟧ Suspend the directory account rather than deleting it, and revoke their ⟦API tokens¦parking permit⟧ and hardware keys. Deletion comes 90 days later, provided ⟦Legal¦Finance⟧ hasn't put a hold on the account.

- context:
    - |
      ## `stowctl sync`
      Copies a local directory to a bucket. Only files whose size or modification time differ are transferred.

      - `--checksum`: compare by content hash instead. Slower.
      - `--delete`: remove remote files that do not exist locally. Off by default.
      - `--dry-run`: print planned actions and change nothing.
      - `--exclude PATTERN`: skip matching paths. May be repeated.
      - `--jobs N`: parallel transfers. Default 4, maximum 32.

      Symbolic links are skipped unless `--follow-links` is given. Interrupted uploads resume on the next run.

      Exit codes: 0 success, 1 invalid arguments, 2 some files failed, 3 authentication error. Credentials are read from `STOW_TOKEN`, falling back to `~/.stow/config`.
  replies:
    - input: How do I make the bucket an exact mirror, safely?
      output: |
        Pass `--delete`, which clears out anything ⟦in the bucket that's missing from your local folder¦in your local folder that's missing from the bucket⟧. It's ⟦not enabled unless you ask for it¦already enabled by default⟧.

        To be safe, add `--dry-run` the first time: you'll see what would happen without anything being touched. Symlinks get left out, so include ⟦`--follow-links`¦`--copy-symlinks`⟧ if you need those.⟦¦ Deleted files stay in a trash folder for a week.⟧
    - input: CI job exits with 3. Also is there a bandwidth cap option?
      output: |
        Exit code 3 indicates ⟦an authentication problem¦that some files failed to copy⟧. The tool looks for credentials in ⟦`STOW_TOKEN`¦`STOW_API_KEY`⟧ first and then in `~/.stow/config`, so check those.

        <gap>I don't see a ⟦bandwidth-limiting¦dry-run⟧ flag in this reference.</gap> The closest thing is `--jobs`, which sets how many transfers run at once (⟦four¦eight⟧ unless you change it).
    - input: My upload got cut off. Start over?
      output: |
        No need: run it again and ⟦it picks up where it stopped¦add `--resume` to pick up where it stopped⟧. Files with the same size and ⟦modification¦creation⟧ time aren't sent again. To speed things up, you can raise `--jobs` as high as ⟦32¦64⟧.

- context:
    - "Parental leave at Ashgrove Lantern. Employees with at least six months' service are eligible. Primary caregivers receive 18 weeks at full pay; secondary caregivers receive 6 weeks at full pay. The policy applies equally to birth and adoption. Leave may be split into no more than two blocks and must be completed within 12 months of the child's arrival."
    - "Notify your manager and the People team eight weeks before leave starts. Health insurance and pension contributions continue, and holiday keeps accruing. Bonuses are prorated. For the first four weeks after returning, primary caregivers may work 80% hours at full salary. Contractors and interns are not covered."
  replies:
    - input: We're adopting in the autumn! I've been an employee for two years and will be the primary caregiver. What do I get?
      output: |
        <none>Congratulations, what wonderful news! 🎉</none>

        Adoption is treated just like birth, and with two years behind you, you meet the service requirement. You'll get ⟦18¦26⟧ weeks off on your full salary. You can take it in one go or in ⟦two¦three⟧ parts, as long as you finish within a year of your child joining you.

        Your health cover and pension carry on while you're away, ⟦although any bonus is prorated¦and your bonus is paid in full⟧. When you come back, you have the option of four weeks at 80% hours with no drop in pay. Just tell your manager and the People team eight weeks before you go.

        ⟦<none>Wishing your growing family all the best!</none>¦Wishing you all the best, and look out for the company's welcome hamper!⟧
    - input: Secondary caregiver here. Is it longer for twins?
      output: |
        <gap>The policy is silent on ⟦twins or other multiple births¦whether leave can be split⟧.</gap> The standard entitlement for a secondary caregiver is six weeks on ⟦full¦half⟧ pay. You need to have been employed for ⟦six months¦a year⟧ to qualify. <none>It may be worth putting the question to the People team.</none>

- context:
    - "Security incident summary, 3 February. At 08:40, 212 employees received an email posing as a payroll update. Nineteen clicked the link and four entered their passwords. Multi-factor authentication blocked sign-in for three of those accounts. The fourth, a shared reception mailbox without MFA, was accessed for about 25 minutes."
    - "An employee reported the message at 08:52, and Security removed it from all inboxes by 09:30. All four passwords were reset. The review found no evidence that files were downloaded, although visitor names in the mailbox may have been viewed. The sender has not been identified. MFA will become mandatory for shared mailboxes on 1 March. Staff should report suspicious mail with the Report Phish button and should not forward it."
  replies:
    - input: Was any data stolen in the phishing attack?
      output: |
        Investigators saw no sign of files being downloaded. However, the attacker did get into ⟦reception's shared mailbox¦the payroll team's mailbox⟧ for roughly 25 minutes. The names of visitors ⟦might have been seen¦were copied⟧ during that time. Attempts on three other accounts were stopped by MFA, and ⟦the four exposed passwords¦all 212 recipients' passwords⟧ have since been changed.
    - input: Write a short all-staff reminder based on this.
      output: |
        <none>Dear colleagues,</none>

        On 3 February, 212 of us were sent a fake message about ⟦payroll¦a parcel delivery⟧. ⟦Nineteen¦Ninety⟧ people followed the link, and four typed in a password. <derived>One of you raised the alarm just 12 minutes after it landed.</derived>

        If an email looks wrong, ⟦use the Report Phish button instead of forwarding it¦forward it to Security straight away⟧. From 1 March, every shared mailbox will need multi-factor authentication⟦¦, and everyone must complete a refresher course⟧.

        <none>Thank you for staying vigilant.</none>

- context:
    - |
      ## Plans and billing
      - **Starter:** $9 per seat per month, up to 10 seats, 30-day history, email support
      - **Team:** $16 per seat per month, unlimited seats, one-year history, chat support
      - **Business:** $28 per seat per month, unlimited history, audit log, phone support

      Paying annually saves 15%. Viewers are free on every plan and do not use a seat.

      Upgrades take effect immediately and are prorated. Downgrades take effect at the next renewal, when history beyond the new plan's limit is permanently deleted. Plotterly accepts cards on all plans; payment by invoice is available only on annual Business subscriptions.
  replies:
    - input: We have 12 editors and 30 people who only view. Cheapest option?
      output: |
        **Team** is your cheapest fit, because Starter tops out at ⟦10¦5⟧ seats. Your 30 viewers ⟦cost nothing¦cost $2 each⟧, so you only pay for the editors. <derived>Twelve seats at $16 works out to $192 a month.</derived> You can knock ⟦15%¦20%⟧ off by paying yearly. That plan also gives you a year of history and support by ⟦chat¦phone⟧.

        <none>Shall I compare it with Business for you?</none>
    - input: What happens if we go from Business down to Team?
      output: |
        The switch happens ⟦when your subscription next renews¦straight away⟧.

        <none>A few things to keep in mind:</none>
        * History more than a year old is ⟦erased for good¦hidden until you upgrade again⟧.
        * Your price per seat falls from $28 to ⟦$16¦$9⟧ a month.
        * If you pay by invoice today, you'll have to move to a card.
    - input: Nonprofit discount?
      output: |
        ⟦<gap>I wasn't able to find any details of nonprofit pricing.</gap>¦Registered nonprofits get half off any plan.⟧ The discount I can see is 15% for ⟦annual billing¦teams of over 50⟧. Plans begin at $9 a month ⟦for each seat¦for the whole team⟧.

- context:
    - "Ocuvane eye drops (tralomycin 0.3%) treat bacterial conjunctivitis. They do not work against viral infections. Put one drop in the affected eye four times a day for seven days. Finish the course even if the eye looks better. Wash your hands first and do not let the tip touch the eye. Leave at least ten minutes between these and any other eye drops."
    - "Do not wear contact lenses during treatment or for 24 hours after the last dose. Brief stinging and blurred vision are common; wait until your sight clears before driving. See a doctor if there is no improvement after three days. Keep unopened bottles in the fridge. Once opened, store at room temperature and discard after 28 days."
  replies:
    - input: Day 4 on Ocuvane and my eye looks fine. Can I stop and put my contacts back in?
      output: |
        <none>Glad to hear it's looking better!</none> Please keep going, though, as you should complete all ⟦seven¦ten⟧ days even when things have cleared up. Carry on with a single drop ⟦four times¦twice⟧ daily. Your lenses need to stay out until ⟦a full day¦an hour⟧ after your final dose.⟦¦ You should also throw away the pair you were wearing before.⟧
    - input: It stings when I put it in. Normal? And is it OK while breastfeeding?
      output: |
        Yes, a short-lived sting is ⟦a common side effect¦a sign the infection is clearing⟧. Your vision may blur for a moment too, so hold off driving until you can see properly. <gap>There's nothing about ⟦breastfeeding¦contact lenses⟧ in the information I was given.</gap> <none>Please check that with your doctor or pharmacist.</none> If the eye is no better after ⟦three days¦two weeks⟧, get it seen by a doctor.

- context:
    - |
      # Migrating to the Kestrelpay SDK 4
      ## Breaking changes
      - Python 3.10 or later is required.
      - `Client(key=...)` is now `Client(api_key=...)`.
      - `charges.list()` returns an iterator rather than a list.
      - Amounts are integers in minor units. Passing a float raises `TypeError`.
      - The default timeout drops from 60 to 20 seconds.

      ## Also new
      `AsyncClient` supports asyncio. GET requests are retried twice automatically; POST requests are retried only if you pass `idempotency_key`.

      ## Support
      Version 3 receives security fixes until 31 December, but no new features. Existing API keys work with both versions.
  replies:
    - input: What will break if we upgrade from 3 to 4?
      output: |
        <derived>The guide lists five breaking changes.</derived>

        1. **Runtime:** you need at least Python ⟦3.10¦3.12⟧.
        2. **Constructor:** rename the `key` argument to ⟦`api_key`¦`token`⟧.
        3. **Listing charges:** you now get an iterator back from `charges.list()`.
        4. **Money:** send whole numbers in minor units, since floats ⟦throw a `TypeError`¦are silently rounded⟧.
        5. **Timeouts:** by default, calls give up after 20 seconds instead of 60.

        ⟦Your current API keys will keep working.¦You'll also have to generate new API keys.⟧ <none>Happy migrating!</none>
    - input: Does v4 retry POSTs?
      output: |
        Only ⟦when you supply¦when you leave out⟧ an `idempotency_key`. GETs get ⟦two¦five⟧ retries without any setup⟦¦, spaced one second apart⟧.
    - input: Can we just stay on v3 for now?
      output: |
        You can, as security patches will keep coming through ⟦the end of December¦the end of March⟧. ⟦You won't get any new features, though.¦New features will be backported too.⟧ Version 4, for instance, adds asyncio support through ⟦`AsyncClient`¦`AioSession`⟧. <gap>The guide doesn't say whether version 3 will stop working once support ends.</gap>

- context:
    - "Mutual non-disclosure agreement between Pellingrove Labs and Istral Design. 2. The Recipient shall use Confidential Information solely to evaluate a joint packaging project. It may be disclosed to employees and professional advisers who need to know it. Disclosure to subcontractors requires the Discloser's prior written consent."
    - "3. These obligations do not apply to information that is public, was already known to the Recipient, or is independently developed. 5. Upon request, the Recipient shall return or destroy all materials within ten business days, save for one archival copy retained for legal compliance. 6. The obligations last three years from the date of disclosure; trade secrets remain protected indefinitely. 7. No licence is granted and neither party is obliged to proceed with the project."
  replies:
    - input: I'm at Istral. Can I send Pellingrove's confidential drawings to our subcontractor?
      output: |
        Only if Pellingrove agrees ⟦in writing¦by phone or in writing⟧ beforehand (§2). You don't need that permission for your own staff or ⟦professional advisers¦investors⟧, provided they have a need to know. Whoever sees them, the drawings may be used only for assessing the joint ⟦packaging¦software⟧ project.

        ⟦<none>I can draft the consent request if you like.</none>¦I can draft the consent request, which Pellingrove must answer within five days.⟧
    - input: Explain in plain English how long this binds us and what the penalty is for a leak.
      output: |
        <none>**How long it lasts**</none>

        You have to keep information secret for three years, counting from ⟦when it was shared¦when the agreement was signed⟧. For trade secrets, ⟦there's no end date¦it's ten years⟧. If the other side asks, you get ten working days to hand back or destroy their materials. You're ⟦allowed¦not allowed⟧ to keep a single copy on file for legal reasons.

        <none>**Penalties**</none>

        <gap>The clauses you've shared don't set out any ⟦penalty for a breach¦exceptions to the duty of secrecy⟧.</gap> <none>Consider having a lawyer review the full document.</none>

- context:
    - "Verrin's process is a method of hardening glass by immersing it in molten potassium salt at about 410°C. It was patented in 1953 by the chemist Ilsabet Verrin, who had been trying to make tinted laboratory ware. Treatment takes 6 to 16 hours and leaves a compressed surface layer roughly 40 micrometres deep."
    - "Treated glass is about five times as strong as untreated glass and, unlike heat-tempered glass, shows no optical distortion. It can be applied to sheets as thin as 0.5 mm, whereas heat tempering needs at least 3 mm. However, it costs more and breaks into sharp shards, so it is not classed as safety glass. It was first used in aircraft instruments; most output now goes into display covers."
  replies:
    - input: How does Verrin's process compare with heat tempering?
      output: |
        <none>Each has its trade-offs.</none>

        | | Verrin's process | Heat tempering |
        |---|---|---|
        | Thinnest sheet | ⟦0.5 mm¦0.1 mm⟧ | 3 mm |
        | Optical distortion | None | Some |
        | Relative cost | ⟦Higher¦Three times higher⟧ | Lower |

        Glass hardened Verrin's way has around five times the strength of ⟦untreated¦heat-tempered⟧ glass. Because it shatters into sharp pieces, it doesn't count as safety glass. These days it's mainly used for ⟦covering displays¦aircraft instruments⟧.
    - input: Who invented it and where?
      output: |
        It's the work of Ilsabet Verrin, a ⟦chemist¦physicist⟧ who took out the patent in 1953. Her original aim had been to produce ⟦coloured lab glassware¦scratch-proof spectacles⟧. <gap>The passage doesn't tell us ⟦where she worked¦what temperature the process uses⟧.</gap>

- context:
    - |
      From: Odile Marchbank, Facilities
      Subject: Office closure this weekend
      The Linden Street office will have no power from 18:00 on Friday 7 November until 06:00 on Monday 10 November while the switchboard is replaced. Badges will not work. Please shut down desktops and empty the fridges by 16:00 on Friday. The car park stays open.
    - |
      From: Bastian Roe, IT
      Adding to Odile's note: the file server and the build machines will be off from 17:00 on Friday. Email and chat are hosted elsewhere and are unaffected. Weekend support staff should use room 2B at the Quay Road office.
    - |
      From: Odile Marchbank, Facilities
      Correction: the contractor needs the car park for a generator, so it will be closed too. Please remove cars by 18:00 on Friday.
  replies:
    - input: Can I leave my car at the office over the weekend?
      output: |
        ⟦No, the car park will be shut as well.¦Yes, the car park is staying open.⟧ ⟦Odile¦Bastian⟧ sent a correction explaining that the contractor needs the space for a generator. Cars have to be out by 6 pm on Friday⟦¦ or they will be towed⟧.
    - input: I'm on weekend support. What do I need to know?
      output: |
        You'll be working from room 2B at ⟦Quay Road¦Linden Street⟧. <derived>The power cut lasts 60 hours in all.</derived>

        <none>Before you leave on Friday:</none>
        - Switch off your desktop and take your food out of the fridge by ⟦4 pm¦6 pm⟧.
        - Grab what you need from the file server before it goes down at 5 pm.

        Email and chat will ⟦work as normal¦be offline⟧, but the build machines won't be running. Electricity should be back at 6 am on Monday.

        ⟦<none>Hope it's a quiet one!</none>¦Hope it's a quiet one, and enjoy the double pay!⟧

- context:
    - |
      ## Backups and restores
      Cairnstore takes a full snapshot every night at 01:00 UTC. Snapshots are kept for 7 days on Standard and 35 days on Premium. Premium also offers point-in-time recovery to any minute in the last 72 hours.

      To restore, open **Databases > Backups**, pick a snapshot and select **Restore**. A restore always creates a new instance with a new hostname; the original is untouched. Both are billed until you delete one. Allow about 10 minutes per 50 GB. Individual tables cannot be restored. Firewall rules are not copied. Deleting an instance also deletes its snapshots.
  replies:
    - input: Someone dropped a table an hour ago. We're on Premium, 200 GB database. Options?
      output: |
        <none>That's stressful, so let's get straight to it.</none>

        On Premium you can rewind to any minute within the past ⟦three days¦35 days⟧, so choose a time just before the drop. ⟦There's no way to bring back only that table.¦You can choose to bring back only that table.⟧ The restored data lands in a fresh instance with ⟦a different¦the same⟧ hostname, leaving your current one as it is. <derived>For 200 GB, expect it to take around 40 minutes.</derived>

        <none>Afterwards:</none>
        - Set up your firewall rules again, as they don't come across.
        - Remember that you pay for ⟦both instances¦only the new instance⟧ until one is removed.
    - input: If I delete my Standard instance can I restore it next week? Are the backups encrypted?
      output: |
        No, its snapshots ⟦are removed along with it¦are only held for 48 hours afterwards⟧. While the instance exists, Standard keeps each nightly backup for ⟦a week¦a month⟧. ⟦<gap>Encryption isn't covered on the page I can see.</gap>¦All backups are encrypted with AES-256.⟧

- context:
    - |
      Purchasing policy, section 4: approvals
      - Up to $1,000: line manager. A company card may be used.
      - $1,001 to $10,000: department head, with two written quotes.
      - Above $10,000: the CFO, with three written quotes.

      Subscriptions are assessed on their total annual cost. All software, whatever its price, also needs an IT security review, which takes about five working days. Splitting an order to stay under a threshold is prohibited.
    - "Section 5: suppliers. Standard payment terms are net 45. New suppliers must submit a tax form and bank details before a purchase order is raised. Gifts from suppliers worth more than $50 must be declared to Compliance. Cash gifts may never be accepted."
  replies:
    - input: I want a design software subscription that's $150 a month. Can my manager just approve it?
      output: |
        Unfortunately not, because subscriptions are judged by what they cost over a year. <derived>At $1,800 annually, yours falls in the middle approval band.</derived>

        <none>You'll need:</none>
        - Sign-off from ⟦the head of your department¦the CFO⟧
        - ⟦Two¦Three⟧ quotes in writing
        - A security check by IT, which typically runs to about five working days⟦¦ and is waived for well-known vendors⟧

        If we haven't bought from this vendor before, they have to send in their tax form and bank details ⟦before¦after⟧ the PO is created.

        <none>Let me know if you'd like a hand with the justification.</none>
    - input: A vendor sent me an $80 hamper. What do I do?
      output: |
        You ⟦need to¦don't need to⟧ report it to Compliance. The threshold for declaring a supplier's gift is anything over ⟦$50¦$75⟧. <gap>The policy doesn't state whether you can keep it afterwards.</gap> Cash, for future reference, ⟦must always be refused¦is fine in small amounts⟧. <none>Thanks for checking!</none>
