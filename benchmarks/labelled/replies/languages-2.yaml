# Written and labelled by a model. Everything in it is made up.
- context:
    - "[1] Umzug melden. Teilen Sie den Stadtwerken Erlenbrück Ihren Umzug spätestens 14 Tage vor der Schlüsselübergabe im Kundenportal unter „Mein Vertrag“ mit. Sie benötigen Ihre Vertragskontonummer und die Zählernummer der neuen Wohnung. Innerhalb des Stadtgebiets läuft der Vertrag zu denselben Preisen weiter. Bei einem Wegzug endet er gebührenfrei zum Auszugstag."
    - "[2] Zählerstand. Reichen Sie den Zählerstand binnen sieben Tagen nach der Übergabe ein, andernfalls wird der Verbrauch geschätzt. Ein Foto ist freiwillig. Die Schlussrechnung erhalten Sie innerhalb von sechs Wochen."
    - "[3] Abschläge. Der Abschlag wird wahlweise am 1. oder 15. des Monats abgebucht. Im Portal können Sie ihn um bis zu 20 % senken; für größere Senkungen rufen Sie den Kundenservice an (Mo–Fr, 8–17 Uhr). Eine Rücklastschrift kostet 4,50 €, eine Mahnung 1,80 €."
  replies:
    - input: Ich ziehe innerhalb von Erlenbrück um. Was muss ich wegen des Stroms tun?
      output: |
        Da Sie im Stadtgebiet bleiben, läuft Ihr Vertrag **zu denselben Preisen** weiter [1].

        <none>So gehen Sie vor:</none>
        1. **Umzug melden:** Geben Sie ihn spätestens ⟦14 Tage¦sechs Wochen⟧ vor der Schlüsselübergabe im Kundenportal unter „Mein Vertrag“ an [1].
        2. **Daten bereithalten:** Sie brauchen Ihre Vertragskontonummer und die Zählernummer der ⟦neuen¦alten⟧ Wohnung [1].
        3. **Zählerstand einreichen:** Dafür haben Sie nach der Übergabe sieben Tage Zeit, ein Foto ⟦können¦müssen⟧ Sie beifügen [2].

        Halten Sie diese Frist am besten ein, denn sonst wird Ihr Verbrauch geschätzt. <none>Alles Gute im neuen Zuhause!</none>
    - input: Kann ich meinen Abschlag von 90 € online auf 60 € senken?
      output: |
        Nein, online lässt sich der Abschlag nur um bis zu 20 % senken. <derived>Bei Ihren 90 € kämen Sie im Portal also höchstens auf 72 € herunter.</derived>

        Für eine größere Senkung ⟦rufen Sie bitte den Kundenservice an¦schreiben Sie bitte dem Kundenservice eine E-Mail⟧. Er ist montags bis ⟦freitags¦samstags⟧ von 8 bis 17 Uhr erreichbar. Abgebucht wird nach Ihrer Wahl am 1. oder 15. des Monats⟦¦, und der neue Betrag gilt schon ab der nächsten Abbuchung⟧.

        <none>Kann ich sonst noch etwas für Sie klären?</none>
- context:
    - |
      ## Neue Brücke über die Welse eröffnet
      Nach 26 Monaten Bauzeit ist am Samstag, dem 17. Mai, in Tannrode die neue Welsebrücke freigegeben worden. Das 184 Meter lange Bauwerk verbindet die Altstadt mit dem Bahnhofsviertel und ist Fußgängern und Radfahrern vorbehalten. Zur Eröffnung kamen nach Polizeiangaben rund 3.500 Menschen.

      Die Kosten stiegen von geplanten 9,2 auf 11,6 Millionen Euro. Baudezernentin Ilka Rehbaum begründete dies mit höheren Stahlpreisen. Das Land übernimmt 60 Prozent, den Rest trägt die Stadt. Die Bürgerliste kritisierte, der Rat sei zu spät über die Mehrkosten informiert worden.
    - |
      ## Wie es weitergeht
      Die Beleuchtung soll im September montiert werden. Bis dahin bleibt die Brücke zwischen 23 und 5 Uhr gesperrt. Der alte Holzsteg von 1958 wird im Herbst abgerissen. Über einen Aufzug am Nordufer hat der Rat noch nicht entschieden.
  replies:
    - input: Fass mir den Artikel bitte zusammen.
      output: |
        In Tannrode wurde am 17. Mai nach ⟦26¦16⟧ Monaten Bauzeit die neue Welsebrücke eröffnet.

        <none>**Das Wichtigste im Überblick**</none>
        - **Bauwerk:** Die 184 Meter lange Fuß- und Radbrücke führt von der Altstadt ins Bahnhofsviertel.
        - **Kosten:** Statt 9,2 wurden es 11,6 Millionen Euro, laut Baudezernentin Ilka Rehbaum wegen ⟦gestiegener Stahlpreise¦eines Hochwassers⟧.
        - **Finanzierung:** ⟦Das Land¦Die Stadt⟧ zahlt 60 Prozent.
        - **Kritik:** Die Bürgerliste bemängelt, der Rat habe zu spät von den Mehrkosten erfahren.
        - **Ausblick:** Der alte Holzsteg verschwindet im Herbst, ein Aufzug am Nordufer ist ⟦noch nicht¦bereits⟧ beschlossen.
    - input: Kann ich im Juni um Mitternacht über die Brücke radeln? Und wer hat sie entworfen?
      output: |
        **Nein, um Mitternacht geht das im Juni leider nicht.** Die Brücke ist vorerst von 23 bis ⟦5¦6⟧ Uhr gesperrt. Das gilt, bis die Beleuchtung montiert ist, was für ⟦September¦August⟧ vorgesehen ist. Tagsüber kannst du sie mit dem Rad nutzen⟦¦, allerdings nur in Schrittgeschwindigkeit⟧.

        <gap>Wer die Brücke entworfen hat, geht aus dem Artikel nicht hervor.</gap> <none>Frag gern nach, wenn dich noch etwas interessiert.</none>
- context:
    - "Documento 1: Devoluciones en Calzados Brezal. Dispones de 30 días naturales desde la entrega para devolver un pedido. El calzado debe estar sin usar y en su caja original. La devolución es gratuita en tienda y en puntos de recogida; la recogida a domicilio cuesta 3,95 €, que se descuentan del reembolso. No se admiten devoluciones de plantillas ni de artículos personalizados."
    - "Documento 2: Reembolsos. El importe se abona en el mismo medio de pago en un máximo de 10 días hábiles desde que el paquete llega al almacén. Los cambios de talla solo se realizan en tienda."
    - "Documento 3: Defectos. Si el producto tiene un defecto de fabricación, escribe a calidad@example.com con el número de pedido y dos fotografías. Respondemos en 72 horas. Si se confirma el defecto, puedes elegir entre reparación y sustitución. El desgaste normal de la suela no está cubierto."
  replies:
    - input: Las botas me quedan pequeñas, no las he estrenado. ¿Qué opciones tengo?
      output: |
        <none>¡Vaya, siento que no te queden bien!</none> Puedes cambiarlas de talla o devolverlas, siempre que no sean personalizadas.

        - **Cambio de talla:** se hace ⟦únicamente en tienda¦en tienda o desde la web⟧.
        - **Devolución gratuita:** llévalas a una tienda o a un punto de recogida.
        - **Recogida a domicilio:** te descontarán ⟦3,95 €¦5,95 €⟧ del reembolso.

        Para devolverlas tienes 30 días ⟦naturales¦hábiles⟧ desde la entrega. Conserva la caja original, ya que la necesitarás para la devolución. El dinero volverá a tu medio de pago en un máximo de 10 días hábiles desde que ⟦el almacén reciba el paquete¦lo solicites⟧.
    - input: Mis zapatos llegaron con una costura abierta. ¿Cómo reclamo y cuánto tardan en arreglarlos?
      output: |
        Si se trata de un defecto de fabricación, puedes reclamar por correo electrónico.

        1. **Escribe** a calidad@example.com indicando tu número de pedido.
        2. **Adjunta** dos fotografías⟦¦ y una copia de la factura⟧.
        3. **Espera la respuesta**, que llega en ⟦72¦24⟧ horas.

        Si confirman el defecto, podrás escoger entre la reparación y ⟦la sustitución¦un vale de compra⟧. <gap>La documentación no precisa cuánto tarda una reparación.</gap> <none>¿Quieres que te ayude a redactar el mensaje?</none>
- context:
    - "[1] Laguna de Valdeserna. La laguna de Valdeserna es un humedal salino de 412 hectáreas situado a 860 metros de altitud, en la comarca de Las Almenaras. Su profundidad máxima es de 1,8 metros. Se alimenta sobre todo de la lluvia y, en menor medida, del arroyo Cañizar. La mayoría de los veranos se seca por completo."
    - "[2] Fauna. Se han registrado 147 especies de aves, de las que 38 anidan en la zona. Las grullas permanecen de noviembre a febrero; el censo de 2022 contó 12.300 ejemplares. Los flamencos llegan en abril, pero no crían allí. La salinidad impide la presencia de peces."
    - "[3] Historia. La sal se explotó desde el siglo XVI hasta 1931. Un proyecto de desecación, aprobado en 1964, se abandonó por falta de fondos. Fue declarada reserva natural en 1989 y la caza está prohibida desde 1992."
  replies:
    - input: ¿Qué animales se pueden ver en la laguna y en qué época?
      output: |
        La laguna destaca por sus aves: se han registrado **147 especies**, y ⟦38 de ellas¦casi todas⟧ anidan en la zona [2].

        - **Grullas:** están de noviembre a febrero, y en 2022 se contaron ⟦12.300¦13.200⟧ [2].
        - **Flamencos:** llegan en abril ⟦aunque no crían allí¦para criar allí⟧ [2].

        No verás peces, porque el agua es demasiado salada para ellos [2]. Ten en cuenta también que la laguna se seca por completo ⟦casi todos¦todos⟧ los veranos [1]. <none>¡Que disfrutes de la observación!</none>
    - input: Cuéntame la historia de Valdeserna para un trabajo de clase.
      output: |
        <none>### Historia de la laguna</none>
        Valdeserna pasó de ser un lugar de extracción de sal a convertirse en un espacio protegido. La sal se explotó desde el siglo XVI hasta 1931⟦¦, primero a cargo de un monasterio cercano⟧. En 1964 se aprobó un proyecto para desecarla, que acabó abandonándose por ⟦falta de dinero¦las protestas vecinales⟧. La declaración como ⟦reserva natural¦parque nacional⟧ llegó en 1989. <derived>Tres años después se prohibió la caza.</derived>

        <none>Si te viene bien, puedo convertirlo en una línea del tiempo.</none>
- context:
    - |
      # Médiathèque de Saint-Orvain : emprunter
      L'inscription est gratuite pour les habitants de la commune et pour tous les moins de 18 ans. Les autres usagers paient 24 € par an. Une pièce d'identité et un justificatif de domicile de moins de trois mois sont demandés. Chaque carte permet d'emprunter 12 documents, dont 4 DVD au maximum, pour 21 jours.
    - |
      # Prolongations et retards
      Un prêt peut être prolongé une fois, de 14 jours, depuis le compte en ligne, sauf si le document est réservé par un autre lecteur. Aucune amende n'est appliquée, mais la carte est bloquée après 10 jours de retard, jusqu'à la restitution. La boîte de retour, rue des Tanneurs, est accessible 24 h/24 ; les jeux de société doivent être rendus à l'accueil, ouvert du mardi au samedi de 10 h à 18 h 30.
  replies:
    - input: J'ai 35 ans et j'habite une commune voisine. Je peux m'inscrire ?
      output: |
        Oui, l'inscription vous coûtera **24 € par ⟦an¦semestre⟧**. La gratuité est en effet réservée aux habitants de Saint-Orvain et aux ⟦moins de 18 ans¦étudiants⟧.

        <none>**Les pièces à prévoir :**</none>
        - Une pièce d'identité
        - Un justificatif de domicile de moins de ⟦trois¦six⟧ mois

        Avec votre carte, vous pourrez emprunter 12 documents pendant 21 jours, dont 4 DVD au plus. ⟦<none>Je vous souhaite de belles lectures !</none>¦Profitez bien du sac en toile offert aux nouveaux inscrits !⟧
    - input: J'ai trois jours de retard pour un roman et un jeu de société. Je vais payer quelque chose ?
      output: |
        <none>Pas d'inquiétude !</none> Vous n'aurez **aucune amende** à payer. En revanche, votre carte serait bloquée après ⟦10¦14⟧ jours de retard, jusqu'au retour des documents.

        - **Le roman :** vous pouvez le déposer à toute heure dans la boîte de retour, rue des ⟦Tanneurs¦Tilleuls⟧.
        - **Le jeu :** il ⟦doit être rapporté à l'accueil¦peut être rendu à l'accueil ou dans la boîte⟧.

        L'accueil est ouvert du ⟦mardi¦lundi⟧ au samedi, de 10 h à 18 h 30.
- context:
    - "Source 1 — La verrerie de Brémontel reprise par ses salariés. Le tribunal de commerce a validé, mardi 8 octobre, l'offre de reprise en coopérative déposée par les salariés de la verrerie, en redressement judiciaire depuis avril. Le projet conserve 142 des 168 emplois. L'offre concurrente du groupe Halvane n'en gardait que 95. Fondée en 1887, l'usine fabrique des flacons pour la parfumerie et attribue ses difficultés à la hausse du prix du gaz."
    - "Source 2 — Le financement. Chacun des 110 salariés volontaires apporte 2 000 €. La région accorde un prêt de 1,5 million d'euros et deux banques prêtent ensemble 3,2 millions. L'ancienne responsable de production, Maëlle Courtavon, prendra la direction le 1er novembre. Elle espère un retour à l'équilibre en 2027. L'achat d'un four électrique est à l'étude, mais aucune commande n'a été passée."
  replies:
    - input: Résume-moi cette actualité.
      output: |
        La verrerie de Brémontel va être **reprise en coopérative par ses salariés**, dont l'offre a été validée le 8 octobre par le tribunal de commerce (source 1).

        - **Contexte :** en redressement judiciaire depuis ⟦avril¦janvier⟧, ce fabricant de flacons impute ses difficultés à la hausse du prix du gaz.
        - **Emploi :** ⟦142 postes sur 168¦les 168 postes⟧ sont conservés, contre 95 dans l'offre du groupe Halvane.
        - **Direction :** Maëlle Courtavon, ancienne responsable ⟦de production¦syndicale⟧, prendra les commandes le 1er novembre.
        - **Perspectives :** elle ⟦espère¦garantit⟧ un retour à l'équilibre en 2027.

        <none>Souhaitez-vous que je détaille le financement ?</none>
    - input: Qui finance la reprise, et combien coûtera le nouveau four ?
      output: |
        Le financement repose sur les salariés, la région et les banques.

        1. **Les salariés :** 110 volontaires apportent 2 000 € chacun⟦¦, prélevés sur leur prime de fin d'année⟧.
        2. **La région :** elle accorde ⟦un prêt¦une subvention⟧ de 1,5 million d'euros.
        3. **Les banques :** deux établissements prêtent 3,2 millions d'euros ⟦au total¦chacun⟧.

        <gap>Les articles ne donnent pas le prix du four électrique.</gap> Son achat n'est d'ailleurs qu'à l'étude, et rien n'a encore été commandé.
- context:
    - "[1] Lost or stolen card. Freeze your Norvika card in the app under Cards > Security. Freezing is instant and can be undone at any time. Direct debits continue while the card is frozen. Reporting a card as stolen cancels it permanently. A replacement costs €9 on the Basic plan and is free on Plus. It arrives in 5 to 7 working days and keeps the same PIN."
    - "[2] Using your card abroad. Card payments in euros are free on both plans. Payments in other currencies carry a 1.5% fee on Basic and no fee on Plus. Basic includes three free cash withdrawals a month and Plus includes eight; each further withdrawal costs €2. The daily withdrawal limit is €600. ATM operators may add their own charges, which Norvika does not refund."
  replies:
    - input: Ich finde meine Karte nicht mehr, habe den Basic-Tarif. Was jetzt?
      output: |
        <none>Das ist ärgerlich, ich helfe dir gern.</none> Sperre die Karte zunächst vorübergehend in der App unter **Cards > Security** [1]. Die Sperre greift sofort und lässt sich ⟦jederzeit¦nur binnen 48 Stunden⟧ wieder aufheben. Deine Lastschriften ⟦laufen in dieser Zeit weiter¦werden in dieser Zeit ausgesetzt⟧.

        <none>**Falls die Karte nicht wieder auftaucht**</none>
        - Eine Ersatzkarte ⟦kostet im Basic-Tarif 9 €¦ist im Basic-Tarif kostenlos⟧.
        - Sie kommt in 5 bis 7 Werktagen, und ⟦deine PIN bleibt gleich¦du erhältst eine neue PIN⟧.

        **Hinweis:** Meldest du die Karte als gestohlen, wird sie endgültig ungültig.
    - input: Was bringt mir Plus im Ausland, und was kostet der Tarif im Monat?
      output: |
        Mit Plus sparst du bei Zahlungen in Fremdwährung und kannst öfter kostenlos Geld abheben.

        - **Fremdwährung:** Mit Plus zahlst du keine Gebühr, mit Basic ⟦1,5 %¦2,5 %⟧.
        - **Bargeld:** Plus enthält acht statt drei Gratisabhebungen pro ⟦Monat¦Woche⟧, jede weitere kostet 2 €.
        - **Zahlungen in Euro:** Sie sind in beiden Tarifen kostenlos.

        Automatenbetreiber können eigene Entgelte verlangen, die Norvika ⟦nicht¦Plus-Kunden⟧ erstattet. <gap>Zum Monatspreis von Plus habe ich keine Angabe gefunden.</gap>
- context:
    - "[1] Abbonamenti Autolinee Valmerina. L'abbonamento mensile urbano costa 34 €, quello annuale 310 €. Gli studenti sotto i 26 anni pagano 195 € per l'annuale, presentando il certificato di iscrizione e una fototessera. L'abbonamento è personale e va convalidato a ogni salita. Non è valido sulla navetta per l'aeroporto, il cui biglietto costa 6,50 €. La tariffa studenti si richiede solo allo sportello di piazza dei Cordai, aperto dal lunedì al venerdì dalle 8:30 alle 13:30."
    - "[2] Sanzioni. Chi viaggia senza titolo valido paga una sanzione di 60 €, ridotta a 40 € se versata entro cinque giorni. L'abbonato che ha dimenticato la tessera può mostrarla allo sportello entro dieci giorni, insieme al verbale: la sanzione viene annullata e si pagano soltanto 5 € di spese. Il duplicato di una tessera smarrita costa 8 €."
  replies:
    - input: Ho 22 anni e studio all'università. Come faccio l'abbonamento annuale?
      output: |
        Avendo meno di 26 anni, hai diritto all'annuale per studenti a **⟦195 €¦165 €⟧** invece di 310 € [1].

        - **Dove richiederlo:** ⟦solo¦online oppure⟧ allo sportello di piazza dei Cordai.
        - **Quando:** dal lunedì al venerdì, dalle 8:30 alle 13:30.
        - **Cosa portare:** il certificato di iscrizione e una fototessera.

        Ricorda di convalidarlo ⟦ogni volta che sali¦solo al primo viaggio⟧. La navetta per l'aeroporto non è compresa e costa 6,50 €. <none>Buono studio!</none>
    - input: Sono abbonata ma ieri avevo lasciato la tessera a casa e mi hanno multata. Devo pagare?
      output: |
        <none>Mi dispiace per l'inconveniente.</none> Può far **annullare la sanzione** pagando soltanto ⟦5 €¦8 €⟧ di spese. Deve presentarsi allo sportello entro ⟦dieci¦quindici⟧ giorni con la tessera e il verbale. Conservi quindi il verbale, perché le servirà per l'annullamento. In caso contrario la sanzione è di 60 €, ridotta a 40 € se pagata entro cinque giorni⟦¦ tramite bonifico⟧.

        <none>Resto a disposizione per altri chiarimenti.</none>
- context:
    - "Dokument 1: Hedwig Marlenau (* 4. März 1871 in Quellstedt; † 19. November 1948 in Obersülz) war eine Kartografin und Lehrerin. Die Tochter eines Uhrmachers durfte nicht studieren und erlernte die Landvermessung bei ihrem Onkel. Von 1894 bis 1902 unterrichtete sie Zeichnen an einer Mädchenschule. Danach gründete sie mit ihrer Schwester Alma einen Kartenverlag, der 1931 verkauft wurde."
    - "Dokument 2: Werk. Ihr Hauptwerk, der „Atlas des Sülzer Berglands“, erschien 1911 und umfasst 48 Blätter im Maßstab 1:25.000. Neu war die farbige Kennzeichnung der Wege nach ihrer Steigung. Die erste Auflage von 800 Exemplaren verkaufte sich schleppend; erst die Taschenausgabe von 1920 wurde ein Erfolg. Die meisten Druckplatten gingen 1936 bei einem Brand verloren. Ihre Skizzenbücher bewahrt das Stadtarchiv Quellstedt auf."
  replies:
    - input: Wer war Hedwig Marlenau?
      output: |
        Hedwig Marlenau (1871–1948) war eine **Kartografin und Lehrerin** aus Quellstedt.

        - **Ausbildung:** Studieren durfte sie nicht, die Landvermessung lernte sie bei ihrem ⟦Onkel¦Vater⟧.
        - **Lehrtätigkeit:** Von 1894 bis 1902 unterrichtete sie Zeichnen ⟦¦und Erdkunde ⟧an einer Mädchenschule.
        - **Verlag:** Anschließend gründete sie mit ihrer Schwester Alma einen Kartenverlag.
        - **Hauptwerk:** ⟦1911¦1920⟧ erschien erstmals ihr „Atlas des Sülzer Berglands“.

        <derived>Sie starb im Alter von 77 Jahren in Obersülz.</derived> <none>Möchten Sie mehr über den Atlas erfahren?</none>
    - input: Was war an ihrem Atlas besonders, und ist davon noch etwas erhalten?
      output: |
        Neu an dem Atlas war, dass die Wege je nach ⟦Steigung¦Belag⟧ farbig gekennzeichnet waren. Er besteht aus 48 Blättern im Maßstab 1:25.000. Die 800 Exemplare der Erstauflage ⟦fanden nur langsam Käufer¦waren rasch vergriffen⟧. Der Erfolg kam mit der Taschenausgabe von 1920.

        <none>**Was erhalten ist**</none>

        Ein Brand vernichtete 1936 ⟦den Großteil der¦sämtliche⟧ Druckplatten. Marlenaus Skizzenbücher liegen dagegen im Stadtarchiv ⟦Quellstedt¦Obersülz⟧.
- context:
    - |
      {"clinica": "Clínica Dental Arrayán", "horario": {"lunes_a_viernes": "09:00-20:00", "sabado": "09:00-13:00", "domingo": "cerrado"},
       "cancelacion": {"aviso_minimo_horas": 24, "cargo_por_aviso_tardio_mxn": 250, "cargo_por_inasistencia_mxn": 400, "canales": ["teléfono", "portal del paciente"], "nota": "El cargo no se aplica si el paciente presenta un comprobante médico."},
       "servicios": [{"nombre": "Limpieza", "precio_mxn": 850, "duracion_min": 45, "requiere_valoracion": false},
                     {"nombre": "Blanqueamiento", "precio_mxn": 3200, "duracion_min": 90, "requiere_valoracion": true},
                     {"nombre": "Valoración", "precio_mxn": 300, "duracion_min": 30, "requiere_valoracion": false}],
       "pagos": {"efectivo": true, "tarjeta": true, "cheque": false, "meses_sin_intereses": "Tres meses en tratamientos de más de $3,000, solo con tarjeta de crédito."},
       "indicaciones": "Llegue 15 minutos antes de su primera cita y traiga una identificación oficial. Los menores de edad deben venir acompañados de un adulto."}
  replies:
    - input: Quiero hacerme un blanqueamiento. ¿Cuánto sale y puedo pagar a meses?
      output: |
        El blanqueamiento cuesta **$3,200 MXN** y dura ⟦90¦45⟧ minutos. Antes ⟦necesita¦puede hacerse, si lo desea,⟧ una valoración, que tiene un costo de $300.

        Como el tratamiento supera los $3,000, sí puede pagarlo a tres meses sin intereses con tarjeta de crédito⟦¦ o de débito⟧. También aceptamos efectivo, pero no cheques.

        **Nota:** si es su primera cita, llegue 15 minutos antes con una identificación oficial. ⟦<none>¡Será un gusto atenderle!</none>¦¡Le esperamos con estacionamiento gratuito!⟧
    - input: Mi cita es en tres horas y no voy a poder ir. ¿Me cobran?
      output: |
        Sí, al avisar con menos de 24 horas se aplica un cargo de **⟦$250¦$150⟧ MXN**. Aun así le conviene cancelar, porque faltar sin más cuesta $400.

        - **Cómo cancelar:** por teléfono o ⟦en el portal del paciente¦por mensaje de texto⟧.
        - **Excepción:** no se le cobra si presenta un comprobante ⟦médico¦de su trabajo⟧.

        Para su próxima cita, atendemos entre semana de 9:00 a 20:00 y los sábados hasta las 13:00. <none>Gracias por avisarnos.</none>
- context:
    - "[1] Puerto Almendral estrena desaladora. La planta de Punta Garúa comenzó a operar el lunes 3 de marzo, con ocho meses de retraso por la demora en la llegada de las membranas. Produce 18.000 metros cúbicos diarios y abastecerá a unos 95.000 habitantes. La obra costó 64 millones de dólares. Un parque solar aporta el 40 % de su electricidad. La alcaldesa, Noelia Urrutegui, anunció que los cortes nocturnos de agua terminarán en abril y que la tarifa no subirá este año."
    - "[2] Inquietud en la caleta. El sindicato de pescadores teme que la salmuera dañe los bancos de ostiones y pide un estudio independiente. La operadora, Aguas del Cabo, sostiene que el vertido, a 900 metros de la costa, se diluye sin causar daños. La universidad regional medirá la salinidad cada trimestre y publicará su primer informe en julio."
  replies:
    - input: Dame los puntos clave de la noticia.
      output: |
        Puerto Almendral puso en marcha el 3 de marzo la desaladora de Punta Garúa, con ocho meses de retraso ⟦porque las membranas llegaron tarde¦por una huelga portuaria⟧ [1].

        * **Capacidad:** produce 18.000 metros cúbicos ⟦al día¦por hora⟧ y abastecerá a unas 95.000 personas.
        * **Inversión:** costó 64 millones de dólares.
        * **Energía:** ⟦el 40 %¦la mayor parte⟧ de su electricidad procede de un parque solar.
        * **Efecto en los vecinos:** según la alcaldesa, los cortes nocturnos acabarán en ⟦abril¦julio⟧ y la tarifa no subirá este año.
        * **Polémica:** los pescadores temen que la salmuera perjudique a los ostiones [2].
    - input: ¿La planta está dañando la pesca?
      output: |
        <gap>Los textos no incluyen ⟦mediciones que permitan saberlo¦la postura de la empresa operadora⟧.</gap> <none>Estas son las posiciones:</none>

        - **Los pescadores** ⟦temen que la salmuera dañe¦han demostrado que la salmuera daña⟧ los bancos de ostiones y reclaman un estudio independiente.
        - **Aguas del Cabo** afirma que el vertido, a 900 metros de la costa, se diluye sin causar daños.

        La universidad regional medirá la salinidad cada ⟦tres meses¦mes⟧. Su primer informe se publicará en julio.
- context:
    - "[1] Télétravail chez Ardélis. Les salariés ayant terminé leur période d'essai peuvent télétravailler jusqu'à deux jours par semaine, après accord écrit de leur responsable. Les alternants sont limités à un jour. Le jeudi est un jour de présence obligatoire. Les jours se déclarent dans l'outil Planéo au plus tard le vendredi précédent ; ceux qui ne sont pas pris ne sont pas reportables."
    - "[2] Frais. Une indemnité de 2,60 € par jour télétravaillé est versée chaque trimestre. Un écran est prêté sur demande. L'achat d'un siège est remboursé à 50 %, dans la limite de 120 €, sur facture."
    - "[3] Étranger. Le télétravail depuis un autre pays de l'Union européenne est autorisé 15 jours par an, sur demande aux ressources humaines un mois à l'avance. Il est interdit hors de l'Union. Le VPN est obligatoire dans tous les cas."
  replies:
    - input: Ma période d'essai est finie. Comment ça marche, le télétravail ?
      output: |
        Vous pouvez désormais télétravailler **jusqu'à deux jours par semaine**, ou un seul si vous êtes en alternance [1].

        1. **Obtenez l'accord** ⟦écrit¦oral⟧ de votre responsable.
        2. **Déclarez vos jours** dans Planéo au plus tard le vendredi précédent.
        3. **Prévoyez d'être sur site le ⟦jeudi¦mardi⟧**, jour de présence obligatoire.

        Vous toucherez 2,60 € par jour télétravaillé, versés chaque ⟦trimestre¦mois⟧ [2]. Autrement dit, l'indemnité dépend du nombre de jours passés en télétravail. Attention, les jours non pris ⟦ne se reportent pas¦se reportent sur la semaine suivante⟧.
    - input: Je veux acheter un siège à 300 € et un écran. Qu'est-ce qui est pris en charge ?
      output: |
        Le siège est remboursé à ⟦50 %¦70 %⟧, dans la limite de 120 €. <derived>Pour un modèle à 300 €, vous atteignez le plafond et 180 € restent à votre charge.</derived> Gardez bien la facture, car elle est nécessaire au remboursement⟦¦ et doit être transmise sous 30 jours⟧.

        Quant à l'écran, vous n'avez pas besoin de l'acheter : l'entreprise vous en ⟦prête¦offre⟧ un sur demande. <none>Dites-moi si un autre point de la charte vous intéresse.</none>
- context:
    - |
      ## Phare de Kerzalou
      Le phare de Kerzalou se dresse sur un îlot, à 3,5 km de la côte. Sa construction fut décidée après le naufrage du trois-mâts Aurélie, en 1859. Les travaux, dirigés par l'ingénieur Célestin Varagne, durèrent de 1863 à 1871, car le rocher n'était accessible qu'à marée basse. La tour de granit mesure 41 mètres et compte 212 marches. Son feu émet deux éclats blancs toutes les dix secondes, visibles à 22 milles. Électrifié en 1954, il a été automatisé en 1993, année du départ du dernier gardien.
    - |
      ## Visites
      Classé monument historique en 2011, le phare se visite de mai à septembre, uniquement sur réservation. La traversée dure vingt minutes depuis Port-Lannic. La montée est interdite aux enfants de moins de six ans. L'ancienne lentille est exposée au musée maritime de Port-Lannic.
  replies:
    - input: Pourquoi a-t-on construit ce phare, et pourquoi le chantier a-t-il été si long ?
      output: |
        Sa construction a été décidée à la suite du **naufrage du trois-mâts Aurélie**, en 1859⟦¦, qui fit trente victimes⟧. Le chantier s'est étiré de 1863 à ⟦1871¦1881⟧ parce que le rocher n'était accessible qu'à marée basse. Les ouvriers ne pouvaient donc pas y accéder à toute heure. C'est l'ingénieur Célestin Varagne qui a dirigé les travaux. Le résultat est une tour de ⟦granit¦calcaire⟧ de 41 mètres, à 3,5 km de la côte.

        <none>Je peux aussi vous présenter la suite de son histoire.</none>
    - input: Peut-on le visiter avec un enfant de 4 ans ? Quel est le tarif ?
      output: |
        Votre enfant **ne pourra pas monter** dans la tour, interdite aux moins de six ans.

        <none>**Informations pratiques**</none>
        - Les visites ont lieu de mai à septembre, et la réservation est ⟦obligatoire¦facultative⟧.
        - Comptez ⟦vingt¦dix⟧ minutes de traversée depuis Port-Lannic.
        - L'escalier compte 212 marches.

        <gap>Je n'ai pas d'information sur ⟦le tarif¦la période d'ouverture⟧.</gap> Vous pouvez aussi aller voir ⟦l'ancienne lentille¦la cloche de l'Aurélie⟧ au musée maritime de Port-Lannic.
- context:
    - |
      ### Kaffeevollautomat Brevano K5: Entkalken
      Leuchtet das Tropfensymbol orange, muss das Gerät entkalkt werden. Entnehmen Sie zuerst den Wasserfilter. Füllen Sie 100 ml Flüssigentkalker und 500 ml Wasser in den Tank. Verwenden Sie keinen Essig, da er die Dichtungen angreift. Stellen Sie ein Gefäß mit mindestens 1,5 Litern Fassungsvermögen unter den Auslauf und halten Sie die Taste „Pflege“ drei Sekunden gedrückt. Das Programm dauert etwa 25 Minuten und darf nicht unterbrochen werden.
    - |
      ### Reinigung und Garantie
      Spülen Sie die Brühgruppe wöchentlich unter lauwarmem Wasser ohne Spülmittel ab. Nur die Tropfschale und der Milchbehälter sind spülmaschinenfest. Der Wasserfilter ist alle zwei Monate zu wechseln. Die Garantie gilt 24 Monate, bei Registrierung innerhalb von 30 Tagen nach dem Kauf 36 Monate. Kalkschäden sind ausgeschlossen.
  replies:
    - input: Bei meiner K5 leuchtet der Tropfen orange. Was bedeutet das?
      output: |
        Das orange Tropfensymbol zeigt an, dass Ihre K5 **entkalkt werden muss**.

        1. **Vorbereiten:** Nehmen Sie den Wasserfilter heraus.
        2. **Tank füllen:** Geben Sie ⟦100 ml Flüssigentkalker und 500 ml Wasser¦500 ml Flüssigentkalker und 100 ml Wasser⟧ hinein.
        3. **Gefäß unterstellen:** Es sollte mindestens 1,5 Liter fassen.
        4. **Starten:** Halten Sie die Taste „⟦Pflege¦Spülen⟧“ drei Sekunden gedrückt.

        Planen Sie rund 25 Minuten ein, denn das Programm darf nicht unterbrochen werden. ⚠️ Verzichten Sie auf Essig, weil er ⟦die Dichtungen angreift¦den Geschmack verfälscht⟧.
    - input: Darf die Brühgruppe in die Spülmaschine? Und wie oft muss ich sie fetten?
      output: |
        Nein, in die Spülmaschine dürfen nur die Tropfschale und der ⟦Milchbehälter¦Wassertank⟧. Spülen Sie die Brühgruppe stattdessen einmal pro Woche unter lauwarmem Wasser ab. Spülmittel ⟦lassen Sie dabei weg¦dürfen Sie dabei sparsam verwenden⟧. <gap>Zum Fetten enthält die Anleitung, die mir vorliegt, nichts.</gap>

        **Tipp:** Denken Sie auch daran, den Wasserfilter alle ⟦zwei¦drei⟧ Monate zu wechseln. <none>Lassen Sie sich Ihren Kaffee schmecken!</none> ☕
- context:
    - "[1] Comboio regressa ao vale do Arnel. A linha entre Vila Serena e Pontelha reabriu a 12 de junho, depois de 14 anos encerrada. A modernização dos 46 quilómetros custou 78 milhões de euros, dos quais 70% vieram de fundos europeus. A viagem demora agora 38 minutos, contra 65 de autocarro. Há oito ligações diárias em cada sentido nos dias úteis e quatro ao fim de semana. O bilhete custa 3,40 € e as bicicletas viajam sem custo."
    - "[2] Reações. A associação de utentes saudou a reabertura, mas lamenta que o último comboio parta de Pontelha às 19h15, antes do fim do turno das fábricas. O apeadeiro de Fontelas continua fechado, por falta de acessos. A operadora prevê 250 mil passageiros no primeiro ano e promete reavaliar os horários em dezembro."
  replies:
    - input: Podes resumir a notícia?
      output: |
        A linha entre Vila Serena e Pontelha **reabriu a 12 de junho**, após 14 anos de encerramento [1].

        - **Investimento:** a modernização custou 78 milhões de euros, pagos ⟦em 70%¦na totalidade⟧ por fundos europeus.
        - **Viagem:** demora ⟦38¦46⟧ minutos, menos do que os 65 do autocarro.
        - **Oferta:** há oito ligações por sentido nos dias úteis e quatro ao fim de semana.
        - **Procura:** a operadora ⟦espera¦já transportou⟧ 250 mil passageiros no primeiro ano [2].

        <none>Queres que aprofunde algum destes pontos?</none>
    - input: De que se queixam os utentes? Vai haver comboios mais tarde?
      output: |
        A principal queixa é o **horário do último comboio**. Este sai de ⟦Pontelha¦Vila Serena⟧ às 19h15, antes de terminar o turno das fábricas. Ainda assim, a associação de utentes saudou a reabertura⟦¦ e organizou uma festa na estação⟧.

        A operadora prometeu reavaliar os horários em ⟦dezembro¦setembro⟧. <gap>O texto não diz se dessa revisão sairão comboios mais tardios.</gap>
- context:
    - "[1] Studie zu späterem Schulbeginn. Ein Team der Hochschule Lindwerder hat ein Schuljahr lang 640 Jugendliche der Klassen 8 bis 10 begleitet. An vier Schulen begann der Unterricht um 8:45 Uhr, an vier Vergleichsschulen weiterhin um 7:50 Uhr. Die Spätstarter schliefen im Schnitt 34 Minuten länger, gemessen mit Armbändern. Verspätungen gingen um 27 Prozent zurück. Bei den Noten zeigte sich kein Unterschied."
    - "[2] Einordnung. Studienleiter Jorek Wendhausen warnt vor Verallgemeinerungen: Die Schulen hätten sich freiwillig gemeldet und lägen alle in Städten. Sportvereine klagten über weniger Teilnehmer am Nachmittagstraining. Von den befragten Eltern befürworteten 58 Prozent das Modell, von den Lehrkräften 44 Prozent. Drei der vier Schulen behalten den späten Beginn bei. Eine Folgestudie auf dem Land ist beantragt, aber noch nicht bewilligt."
  replies:
    - input: Bringt ein späterer Schulbeginn laut der Studie etwas?
      output: |
        **Ja, beim Schlaf und bei der Pünktlichkeit.** Untersucht wurden 640 Jugendliche über ⟦ein Schuljahr¦zwei Schuljahre⟧ hinweg [1].

        - **Schlaf:** Wer erst um 8:45 Uhr anfing, schlief durchschnittlich 34 Minuten länger.
        - **Verspätungen:** Sie sanken um ⟦27¦44⟧ Prozent.
        - **Noten:** Hier gab es ⟦keinen Unterschied¦eine leichte Verbesserung⟧.

        Studienleiter Jorek Wendhausen warnt allerdings vor Verallgemeinerungen, da die Schulen ⟦freiwillig teilnahmen¦ausgelost wurden⟧ und alle in Städten liegen [2]. Kurz gesagt: Die Jugendlichen schliefen mehr und kamen seltener zu spät.
    - input: Wie kam das Modell an, und wie fanden es die Schüler selbst?
      output: |
        Die Reaktionen fielen gemischt aus. Unter den befragten ⟦Eltern waren 58 Prozent dafür, unter den Lehrkräften¦Lehrkräften waren 58 Prozent dafür, unter den Eltern⟧ nur 44 Prozent. Sportvereine beklagten, dass weniger Teilnehmer zum Nachmittagstraining kamen. <gap>Was die Jugendlichen selbst davon hielten, wird in den Auszügen nicht berichtet.</gap>

        ⟦Drei der vier¦Alle vier⟧ Schulen bleiben beim späten Beginn. Eine Folgestudie im ländlichen Raum ⟦wartet noch auf die Bewilligung¦ist schon angelaufen⟧.
- context:
    - |
      ## Fibra Lumbre: bajas
      Puedes solicitar la baja desde el área de cliente o por teléfono. Se hace efectiva en dos días hábiles. La tarifa Esencial (29,90 €/mes) no tiene permanencia. La tarifa Total (42,90 €/mes) tiene una permanencia de 12 meses; si te vas antes, pagarás 10 € por cada mes pendiente. El router debe entregarse en una oficina de correos, con su cable de alimentación, en los 20 días siguientes a la baja. De lo contrario se cobran 65 €.
    - |
      ## Suspensión temporal
      Los clientes con más de seis meses de antigüedad pueden suspender el servicio una vez al año, entre uno y tres meses. Durante la suspensión se pagan 5 € mensuales y se conserva el número fijo. Esos meses no cuentan para la permanencia. El servicio se reactiva automáticamente al terminar el periodo.
  replies:
    - input: Tengo la tarifa Total y he cumplido 8 meses. ¿Qué pasa si me doy de baja?
      output: |
        Tendrías que pagar una penalización, porque la tarifa Total tiene ⟦12¦18⟧ meses de permanencia. <derived>Te quedan cuatro meses, así que serían **40 €**.</derived>

        <none>Si decides seguir adelante, estos son los pasos:</none>
        1. **Pide la baja** en el área de cliente o por teléfono, y será efectiva en dos días hábiles.
        2. **Entrega el router** con su cable de alimentación en ⟦una oficina de correos¦una tienda Lumbre⟧ dentro de los 20 días siguientes.

        No dejes pasar ese plazo, ya que te cobrarían ⟦65 €¦42,90 €⟧.
    - input: Llevo dos años con vosotros y me voy fuera julio y agosto. ¿Puedo pausar internet?
      output: |
        ¡Sí! Con tu antigüedad puedes suspender el servicio ⟦una vez¦dos veces⟧ al año, por un periodo de uno a tres meses.

        - **Coste:** pagarás 5 € ⟦al mes¦en total⟧ mientras dure la pausa.
        - **Teléfono fijo:** conservas tu número⟦¦ y las llamadas se desvían gratis a tu móvil⟧.
        - **Reactivación:** es automática al acabar el periodo.

        Esto significa que no tendrás que pedir que te lo activen a la vuelta. <none>¡Buen verano!</none>
- context:
    - "Fragmento 1. La Fiesta de los Faroles de Torrelumbría se celebra el segundo sábado de octubre. Según la tradición, recuerda la noche de 1742 en que los vecinos guiaron con luces a unos pastores perdidos en la niebla, aunque el primer documento que la menciona es de 1811. Dejó de celebrarse en 1962 a causa de la emigración y fue recuperada en 1984 por una asociación de mujeres."
    - "Fragmento 2. A las 21:00 se apaga el alumbrado público y unos 2.000 faroles de mimbre y papel suben desde la plaza Mayor hasta la ermita de San Telmo. Abre la marcha la persona de más edad del pueblo. Al llegar se reparten castañas asadas y mosto. Desde 2015 las velas están prohibidas por el riesgo de incendio y se usan luces led. El pueblo, de 730 habitantes, recibió 9.000 visitantes en 2023."
  replies:
    - input: ¿Cuál es el origen de la fiesta?
      output: |
        ⟦Según la tradición¦Según documentos de ese mismo año⟧, la fiesta recuerda una noche de **1742** en la que los vecinos guiaron con luces a unos pastores perdidos en la niebla. La primera mención escrita que se conoce es de 1811.

        <none>Su historia posterior tiene dos momentos clave:</none>
        - **1962:** deja de celebrarse debido a ⟦la emigración¦un incendio⟧.
        - **1984:** la recupera ⟦una asociación de mujeres¦el ayuntamiento⟧.

        Hoy tiene lugar el segundo sábado de octubre.
    - input: ¿Qué se hace esa noche? ¿Dónde consigo un farol?
      output: |
        Esa noche, unos 2.000 faroles de mimbre y papel suben de la plaza Mayor a la ermita de San Telmo. El alumbrado público se apaga a las ⟦nueve¦diez⟧ de la noche. Encabeza la marcha la persona ⟦más anciana¦más joven⟧ del pueblo, y al llegar se reparten castañas asadas y mosto.

        **Importante:** desde 2015 se usan luces led, porque las velas están prohibidas por el riesgo de incendio. <gap>No he encontrado dónde se consiguen los faroles.</gap> ⟦<none>¡Ojalá puedas vivirla en persona!</none>¦¡No te pierdas los fuegos artificiales del final!⟧
- context:
    - "Document 1 : Retards sur les Cars Azurine. Si votre car arrive avec 60 à 119 minutes de retard, vous recevez 25 % du prix du billet en bon d'achat. À partir de 120 minutes, vous recevez 50 %, au choix en bon ou par virement. Les retards dus aux intempéries ne sont pas indemnisés. La demande se fait dans les 30 jours, à la rubrique « Mes trajets », avec le numéro de réservation. Les bons sont valables un an."
    - "Document 2 : Bagages. Le billet comprend un bagage à main et une valise de 20 kg en soute. Une valise supplémentaire coûte 6 € en ligne ou 10 € auprès du conducteur. Les vélos sont acceptés sous housse, pour 12 €, sur réservation au moins 48 heures avant le départ. Les trottinettes électriques sont interdites."
  replies:
    - input: Mon car est arrivé avec 2 h 20 de retard à cause d'une panne. Ai-je droit à quelque chose ?
      output: |
        <none>Nous sommes navrés de ce désagrément.</none> Oui, votre retard dépassant deux heures, vous avez droit à **⟦50 %¦25 %⟧ du prix du billet**.

        - **Démarche :** faites votre demande à la rubrique « Mes trajets » dans les ⟦30¦60⟧ jours.
        - **Versement :** vous choisissez entre un virement ⟦¦sous cinq jours ⟧et un bon d'achat valable un an.

        Gardez votre numéro de réservation sous la main, il vous sera demandé. <none>Merci de votre patience.</none>
    - input: Je pars avec deux valises et un vélo. C'est possible ?
      output: |
        Oui, c'est possible, moyennant des suppléments.

        - **Première valise :** elle est comprise dans le billet, jusqu'à ⟦20¦23⟧ kg.
        - **Seconde valise :** elle coûte 6 € en ligne ou 10 € auprès du conducteur.
        - **Vélo :** comptez 12 €, avec une housse ⟦obligatoire¦fournie par le conducteur⟧.

        Pensez à réserver pour le vélo au moins ⟦48¦24⟧ heures avant le départ. Mieux vaut payer la seconde valise en ligne, puisque c'est moins cher. <none>Bonne route !</none>
- context:
    - "[1] Storm closes Skarvoy harbour. Gusts of up to 142 km/h hit the island of Skarvoy on the night of 21 January, cutting power to 4,800 of its 7,000 homes. Three people were slightly injured and nobody was reported missing. Waves destroyed 60 metres of the outer breakwater and sank five fishing boats. The council puts the damage at about €8.5 million, a figure it calls provisional."
    - "[2] Recovery. Power had been restored to most homes by Thursday evening; the northern villages will have to wait until Sunday. Ferries remain suspended until divers have inspected the quay. A helicopter is delivering medicines twice a day. Schools reopen on Monday. Mayor Tove Ellingrud has asked the government for emergency aid but has had no answer yet. Repairs to the breakwater cannot start before April."
  replies:
    - input: Quel est le bilan de la tempête à Skarvoy ?
      output: |
        La tempête du 21 janvier a fait **trois blessés ⟦légers¦graves⟧**, et aucune disparition n'a été signalée [1].

        - **Vent :** les rafales ont atteint 142 km/h.
        - **Électricité :** ⟦4 800¦7 000⟧ foyers ont été privés de courant.
        - **Port :** les vagues ont détruit 60 mètres de digue et coulé cinq bateaux de ⟦pêche¦plaisance⟧.
        - **Coût :** la municipalité évalue les dégâts à environ 8,5 millions d'euros.

        Ce montant est ⟦encore provisoire¦définitif⟧.
    - input: La situation est-elle revenue à la normale ? Quand reprennent les ferries ?
      output: |
        Pas encore tout à fait. Les ferries restent suspendus jusqu'à ce que des plongeurs aient inspecté le quai [2]. <gap>Aucune date de reprise ne figure dans ces articles.</gap>

        Le courant était rétabli dans la plupart des foyers jeudi soir, mais les villages du ⟦nord¦sud⟧ devront patienter jusqu'à dimanche. Un hélicoptère livre des médicaments deux fois par ⟦jour¦semaine⟧, et les écoles rouvrent lundi. Enfin, l'aide d'urgence demandée au gouvernement ⟦n'a pas encore reçu de réponse¦a été refusée⟧.
- context:
    - "[1] Grofvuil laten ophalen. Inwoners van Westerveen kunnen twee keer per jaar gratis grofvuil laten ophalen. Elke volgende afspraak kost € 32,50. Maak minstens drie werkdagen van tevoren online een afspraak. Zet het afval op de ophaaldag vóór 7.30 uur aan de straat, maar niet de avond ervoor. Per keer mag u maximaal 2 m³ aanbieden. Matrassen moeten droog en in plastic verpakt zijn. Puin, verf en autobanden nemen wij niet mee."
    - "[2] Milieustraat. De milieustraat aan de Rietgorsweg is open van dinsdag tot en met zaterdag, van 9.00 tot 16.30 uur. U hebt uw afvalpas nodig; een afspraak is niet nodig. Verf en elektrische apparaten levert u gratis in. Voor puin betaalt u € 0,12 per kilo. Betalen kan alleen met pin."
  replies:
    - input: Hoe kom ik van een oude bank en een matras af?
      output: |
        U kunt ze als grofvuil laten ophalen, en dat is **⟦twee¦drie⟧ keer per jaar gratis** [1].

        1. **Maak online een afspraak**, minstens drie werkdagen van tevoren.
        2. **Verpak het matras** in plastic en houd het droog.
        3. **Zet alles aan de straat** op de ophaaldag vóór 7.30 uur⟦¦ of de avond ervoor⟧.

        Per keer mag u maximaal 2 m³ aanbieden. Zijn uw gratis afspraken op, dan betaalt u ⟦€ 32,50¦€ 23,50⟧ per keer. <none>Succes met opruimen!</none>
    - input: Ik heb puin en verf over na een verbouwing. Halen jullie dat op, en is er een maximumgewicht?
      output: |
        Nee, puin en verf halen we niet op, maar u kunt ze naar de milieustraat aan de Rietgorsweg brengen. Verf levert u gratis in, en puin kost € 0,12 per kilo. U kunt er van ⟦dinsdag¦maandag⟧ tot en met zaterdag terecht, tussen 9.00 en 16.30 uur. Neem uw afvalpas mee; een afspraak is ⟦niet nodig¦verplicht⟧. Betalen kan ⟦alleen met pin¦met pin of contant⟧.

        <gap>Over een maximumgewicht kan ik niets vinden.</gap>
- context:
    - "[1] Zamek w Borzęcinach Górnych to gotycka warownia wzniesiona w latach 1362–1378 przez ród Dobrowitów. Strzegła brodu na rzece Lesznicy i komory celnej. Mury zbudowano z cegły na kamiennym fundamencie. Z czterech wież zachowała się jedna, wysoka na 28 metrów. Zamek przetrwał oblężenie w 1656 r., lecz w 1790 r. spłonął od uderzenia pioruna i został opuszczony."
    - "[2] Badania i odbudowa. Podczas wykopalisk w 1974 r. znaleziono w studni 316 srebrnych monet, które trafiły do muzeum okręgowego. Nie potwierdzono istnienia tunelu, o którym mówi miejscowa legenda. W latach 2016–2020 gmina odbudowała skrzydło wschodnie kosztem 12,4 mln zł. Mieści się w nim biblioteka. Wieża jest dostępna od kwietnia do października w godz. 10.00–17.00, a bilet kosztuje 14 zł."
  replies:
    - input: Streść historię tego zamku.
      output: |
        Zamek w Borzęcinach Górnych to **gotycka warownia** zbudowana w latach 1362–1378 przez ród Dobrowitów [1].

        - **Funkcja:** strzegł brodu na Lesznicy oraz ⟦komory celnej¦kopalni soli⟧.
        - **Upadek:** przetrwał oblężenie w 1656 r., ale w 1790 r. spłonął ⟦od pioruna¦wskutek podpalenia⟧ i opustoszał.
        - **Odbudowa:** w latach 2016–2020 gmina odbudowała skrzydło ⟦wschodnie¦zachodnie⟧, w którym działa biblioteka [2].

        Do dziś zachowała się tylko jedna z czterech wież. <none>Chętnie rozwinę wybrany wątek.</none>
    - input: Czy na zamku naprawdę znaleziono skarb i tajny tunel? Ile warte jest znalezisko?
      output: |
        Skarb rzeczywiście znaleziono, ale istnienia tunelu nie potwierdzono. Podczas wykopalisk w 1974 r. odkryto w studni 316 ⟦srebrnych¦złotych⟧ monet. Trafiły one do ⟦muzeum okręgowego¦zamkowej biblioteki⟧. O tunelu opowiada miejscowa legenda⟦¦, według której prowadził on do klasztoru⟧.

        <gap>Źródła nie podają wartości monet.</gap> <none>Czy mogę pomóc w czymś jeszcze?</none>
- context:
    - "Quelle 1: Stornierung im Ferienpark Moosbachtal. Im Flex-Tarif ist die Stornierung bis sieben Tage vor Anreise kostenlos, danach werden 50 % des Mietpreises fällig. Im Spar-Tarif fallen ab der Buchung 80 % an. Eine einmalige Umbuchung ist in beiden Tarifen bis 14 Tage vor Anreise für 25 € möglich; ist der neue Termin teurer, zahlen Sie die Differenz. Stornierungen und Umbuchungen nehmen wir nur per E-Mail an buchung@example.com entgegen."
    - "Quelle 2: Aufenthalt. Die Häuser sind ab 15:30 Uhr bezugsfertig und am Abreisetag bis 10:00 Uhr zu räumen. Bis zu zwei Hunde sind in den Waldhäusern erlaubt (9 € pro Tier und Nacht), in den Seehäusern jedoch nicht. Hunde sind vorab anzumelden und auf dem gesamten Gelände anzuleinen. Bettwäsche ist inklusive, ein Handtuchpaket kostet 7,50 €."
  replies:
    - input: Wir haben Spar gebucht und können in vier Wochen doch nicht anreisen. Was tun?
      output: |
        Sie können Ihren Aufenthalt entweder umbuchen oder stornieren.

        - **Umbuchen:** Das geht ⟦einmalig¦beliebig oft⟧ bis 14 Tage vor Anreise und kostet 25 €. Ist der neue Termin teurer, kommt die Differenz hinzu.
        - **Stornieren:** Im Spar-Tarif werden dafür ⟦80 %¦50 %⟧ des Mietpreises fällig.

        Für eine Umbuchung sind Sie also noch rechtzeitig dran. Schreiben Sie in beiden Fällen an buchung@example.com⟦¦ oder erledigen Sie es telefonisch⟧.

        <none>Herzliche Grüße aus dem Moosbachtal</none>
    - input: Dürfen wir unseren Hund für fünf Nächte mitbringen? Gibt es einen Hundestrand?
      output: |
        Ja, Ihr Hund darf mit, allerdings nur in ein **⟦Waldhaus¦Seehaus⟧**. 🐕 Pro Tier und Nacht berechnen wir 9 €. <derived>Für fünf Nächte macht das 45 €.</derived>

        Bitte melden Sie ihn ⟦vorab¦erst bei der Ankunft⟧ an. Auf dem gesamten Gelände gilt Leinenpflicht. <gap>Ob es einen Hundestrand gibt, kann ich meinen Unterlagen nicht entnehmen.</gap> ⟦<none>Wir freuen uns auf Sie und Ihren Vierbeiner!</none>¦Napf und Körbchen stehen für Ihren Vierbeiner schon bereit!⟧
- context:
    - |
      **Aufstieg in letzter Minute**
      Die Handballerinnen des TV Ahrensiek haben am Sonntag mit einem 28:27 (12:15) gegen die SG Kolbenau den Aufstieg in die Regionalliga geschafft. Vor 1.150 Zuschauern in der ausverkauften Deichhalle verwandelte Kapitänin Merle Ostrup vier Sekunden vor Schluss den entscheidenden Siebenmeter. Beste Werferin war Jana Velbrink mit neun Toren. Torhüterin Sina Kadler schied in der 20. Minute mit einer Knieverletzung aus; eine Diagnose steht noch aus.
    - |
      **Ausblick**
      Trainer Hauke Brodwig, seit 2019 im Amt, hat seinen Vertrag um zwei Jahre verlängert. Velbrink verlässt den Verein, um im Ausland zu studieren. Der Etat soll von 85.000 auf 130.000 Euro steigen, ein Hauptsponsor wird noch gesucht. Die neue Saison beginnt am 6. September mit einem Auswärtsspiel.
  replies:
    - input: Wie lief das Spiel?
      output: |
        Der TV Ahrensiek hat die SG Kolbenau **28:27** besiegt und steigt damit in die Regionalliga auf. Zur Pause lag das Team noch mit 12:15 zurück.

        - **Entscheidung:** Kapitänin Merle Ostrup traf vier ⟦Sekunden¦Minuten⟧ vor Schluss per Siebenmeter.
        - **Beste Werferin:** ⟦Jana Velbrink¦Merle Ostrup⟧ erzielte neun Tore.
        - **Verletzung:** Torhüterin Sina Kadler musste in der 20. Minute mit ⟦einer Knieverletzung¦einem Kreuzbandriss⟧ vom Feld.

        Die Deichhalle war mit 1.150 Zuschauern ausverkauft.
    - input: Was ändert sich zur neuen Saison, und wer ist der erste Gegner?
      output: |
        Das Team spielt künftig in der Regionalliga und muss dort ohne Jana Velbrink auskommen. Sie geht ⟦zum Studium¦als Profi⟧ ins Ausland. Trainer Hauke Brodwig bleibt dagegen und hat um zwei Jahre verlängert. Der Etat soll von 85.000 auf 130.000 Euro wachsen, ein Hauptsponsor ⟦fehlt aber noch¦ist schon gefunden⟧.

        Los geht es am 6. September mit einem ⟦Auswärtsspiel¦Heimspiel⟧. <gap>⟦Den Gegner¦Das Datum des Saisonstarts⟧ nennt der Bericht nicht.</gap>
- context:
    - "[1] Verificación en dos pasos de Nubarca. Actívala en Ajustes > Seguridad. Puedes recibir los códigos mediante una aplicación de autenticación o por SMS; el SMS solo está disponible en el plan Empresa. Al activarla se generan diez códigos de respaldo de un solo uso. Es opcional para los miembros y obligatoria para los administradores. Un dispositivo de confianza no vuelve a pedir el código durante 30 días."
    - "[2] Recuperar el acceso. Si pierdes el teléfono, pulsa «Usar otro método» en la pantalla de inicio de sesión e introduce un código de respaldo. Si no los conservas, un administrador de tu equipo puede restablecer la verificación. Las cuentas individuales deben enviar el formulario de recuperación, que se revisa en un máximo de tres días hábiles. El soporte no restablece cuentas por chat. Los archivos no se borran durante el proceso."
  replies:
    - input: ¿Cómo activo la verificación en dos pasos? ¿Puede ser por SMS?
      output: |
        Puedes activarla desde **Ajustes > ⟦Seguridad¦Perfil⟧** [1]. El SMS solo está disponible en el plan Empresa, así que con otro plan tendrás que usar una aplicación de autenticación.

        <none>Algunos detalles útiles:</none>
        - **Códigos de respaldo:** recibirás diez, ⟦de un solo uso cada uno¦que puedes reutilizar⟧.
        - **Dispositivos de confianza:** no te pedirán el código durante 30 días.
        - **Obligatoriedad:** se exige ⟦solo a los administradores¦a todos los miembros⟧.

        Guarda bien los códigos de respaldo, porque te permitirán entrar si pierdes el teléfono [2].
    - input: Perdí el celular y no tengo los códigos de respaldo. Mi cuenta es individual. ¿Perdí mis archivos?
      output: |
        <none>Entiendo tu preocupación.</none> No, tus archivos **no se borran** mientras recuperas el acceso.

        Como tu cuenta es individual y no tienes los códigos, debes enviar el formulario de recuperación⟦¦ junto con una foto de tu documento⟧. La revisión tarda como ⟦máximo¦mínimo⟧ tres días hábiles. Ten presente que el soporte ⟦no restablece¦también restablece⟧ cuentas por chat.

        <none>Espero que vuelvas a entrar muy pronto.</none>
- context:
    - "[1] Hallan un taller romano en Villar de Ansúrez. Las obras de un aparcamiento han sacado a la luz tres hornos de cerámica del siglo II y unas 5.400 piezas, en su mayoría fragmentos de ánforas. El hallazgo se produjo el 9 de febrero, a 2,5 metros de profundidad. Once asas llevan el sello de un alfarero llamado Firmio. La directora de la excavación, Irene Valcorba, cree que las ánforas servían para transportar aceite, aunque los análisis de residuos aún no han concluido."
    - "[2] El futuro del solar. Las obras estarán paralizadas hasta el 30 de septiembre. El Ayuntamiento conservará el horno mayor bajo un suelo de cristal y volverá a enterrar los otros dos. El aparcamiento tendrá 180 plazas en lugar de 220. Los comerciantes han pedido compensaciones por el retraso. Habrá visitas gratuitas los sábados de junio, con inscripción previa."
  replies:
    - input: ¿Qué han encontrado exactamente y cuánto costará excavarlo?
      output: |
        Han encontrado un **taller romano de cerámica del siglo II**, descubierto el 9 de febrero durante las obras de un aparcamiento [1].

        - **Estructuras:** tres hornos, a ⟦2,5¦4,5⟧ metros de profundidad.
        - **Piezas:** unas 5.400, sobre todo ⟦fragmentos de ánforas¦ánforas intactas⟧.
        - **Sellos:** once asas con la marca del alfarero Firmio.

        La directora de la excavación, Irene Valcorba, ⟦cree¦ha confirmado con análisis⟧ que las ánforas se usaban para transportar aceite. <gap>Sobre el coste de la excavación no aparece ningún dato.</gap>
    - input: ¿Y qué pasará con el aparcamiento?
      output: |
        El aparcamiento sigue adelante, aunque será más pequeño: tendrá **180 plazas** en vez de 220. Las obras permanecerán paradas hasta el 30 de ⟦septiembre¦junio⟧, y los comerciantes ⟦han pedido¦han recibido⟧ compensaciones por el retraso.

        En cuanto a los restos, el horno mayor quedará bajo un suelo de cristal y los otros dos ⟦se enterrarán de nuevo¦irán a un museo⟧. Si quieres verlos, habrá visitas gratuitas los sábados de junio, ⟦con¦sin⟧ inscripción previa. <none>Avísame si necesitas una versión más breve.</none>
- context:
    - |
      ### Assurance habitation Maïlone : dégât des eaux
      Coupez l'arrivée d'eau, puis déclarez le sinistre sous cinq jours ouvrés dans l'espace client. Joignez des photos et, si un voisin est touché, un constat amiable signé par les deux parties. Ne jetez pas les biens abîmés avant l'accord de votre gestionnaire. Un expert ne se déplace que si les dommages dépassent 1 600 €. La réparation de l'appareil à l'origine de la fuite n'est pas couverte.
    - |
      ### Formules
      Essentielle : franchise de 250 €, mobilier indemnisé vétusté déduite, relogement jusqu'à 5 nuits. Sérénité : franchise de 120 €, mobilier de moins de cinq ans remboursé à neuf, relogement jusqu'à 15 nuits. Le changement de formule est gratuit et prend effet le premier jour du mois suivant ; il ne s'applique pas aux sinistres antérieurs.
  replies:
    - input: Mon lave-linge a fui et le plafond du voisin est taché. Que dois-je faire ?
      output: |
        <none>Voici la marche à suivre :</none>

        1. **Coupez l'arrivée d'eau** en premier lieu.
        2. **Remplissez un constat amiable**, signé par vous et ⟦votre voisin¦le syndic⟧.
        3. **Déclarez le sinistre** dans votre espace client sous ⟦cinq¦quinze⟧ jours ouvrés, avec le constat et des photos.
        4. **Conservez les biens abîmés** jusqu'à l'accord de votre gestionnaire.

        Un expert ne viendra que si les dommages dépassent 1 600 €. À noter : la réparation du lave-linge lui-même ⟦n'est pas¦est également⟧ prise en charge. <none>Bon courage pour ces démarches.</none>
    - input: Quelle différence entre Essentielle et Sérénité, et quel écart de cotisation ?
      output: |
        Sérénité offre une franchise plus basse et un relogement plus long.

        <none>| Garantie | Essentielle | Sérénité |</none>
        |---|---|---|
        | Franchise | 250 € | ⟦120 €¦150 €⟧ |
        | Mobilier | Vétusté déduite | À neuf s'il a moins de ⟦cinq¦dix⟧ ans |
        | Relogement | Jusqu'à 5 nuits | Jusqu'à 15 nuits |

        Le changement de formule est gratuit et prend effet ⟦le premier jour du mois suivant¦dès le lendemain⟧. <gap>Je ne dispose pas du montant des cotisations.</gap>
- context:
    - "Extrait 1. Le triton de Valsorne est un amphibien qui ne vit que dans onze lacs du massif du même nom, entre 1 400 et 2 100 mètres d'altitude. Il a été décrit en 1926 par la naturaliste Odile Ferrachon. La femelle mesure jusqu'à 13 cm, le mâle jusqu'à 10 cm. Son dos est gris ardoise et son ventre orangé. Il se nourrit de larves d'insectes et hiberne d'octobre à avril sous les pierres. Il peut vivre vingt ans."
    - "Extrait 2. Sa population est passée d'environ 15 000 adultes en 1990 à 6 000 en 2020. La cause principale est l'introduction de truites, qui mangent ses larves ; les sécheresses jouent un rôle secondaire. Depuis 2018, les truites ont été retirées de trois lacs, où les effectifs ont doublé. Sa capture est interdite. Les essais d'élevage en captivité ont jusqu'ici échoué."
  replies:
    - input: Présente-moi le triton de Valsorne.
      output: |
        Le triton de Valsorne est un amphibien que l'on trouve uniquement dans **⟦onze¦trois⟧ lacs** du massif de Valsorne, entre 1 400 et 2 100 mètres d'altitude.

        - **Aspect :** il a le dos gris ardoise et le ventre orangé⟦¦, ce qui dissuade les prédateurs⟧.
        - **Taille :** ⟦la femelle¦le mâle⟧ peut atteindre 13 cm.
        - **Mode de vie :** il mange des larves d'insectes et hiberne sous les pierres d'octobre à avril.
        - **Longévité :** il peut vivre vingt ans.

        C'est la naturaliste Odile Ferrachon qui l'a décrit, en 1926.
    - input: Pourquoi est-il en déclin, et que fait-on pour le sauver ?
      output: |
        Son déclin tient surtout à **l'introduction de truites**, qui dévorent ses larves. ⟦Les sécheresses y contribuent¦La pollution y contribue⟧ aussi, dans une moindre mesure. <derived>En trente ans, l'espèce a perdu environ 60 % de ses adultes.</derived>

        <none>**Les mesures de protection**</none>
        - Depuis 2018, les truites ont été retirées de trois lacs, où les effectifs ont ⟦doublé¦triplé⟧.
        - Sa capture est interdite⟦¦, sous peine d'une amende de 750 €⟧.
        - L'élevage en captivité a été tenté, ⟦sans succès pour l'instant¦avec de bons résultats⟧.
- context:
    - "【资料1】青禾到家配送说明。配送时间为每天7:00至22:00。普通用户订单满59元免配送费，未满收取6元；会员满29元即可免配送费。21:00以后提交的订单将于次日送达。骑手取货前可在订单页面免费取消，取货后不可取消。遇暴雨等恶劣天气，配送可能延迟。"
    - "【资料2】售后规则。生鲜商品如有质量问题，请在签收后24小时内进入“我的订单”，点击“申请售后”并上传照片，无需退回商品。客服将在2小时内审核，退款于1至3个工作日内原路退回。生鲜商品不支持无理由退货，未拆封的日用品可在7天内退货。"
    - "【资料3】会员。月卡15元，年卡128元。会员每周三购买蔬菜水果享8.8折，折扣不可与优惠券同时使用。"
  replies:
    - input: 今天早上收到的草莓发霉了，能退款吗？
      output: |
        <none>很抱歉给您带来了不好的体验。</none>生鲜商品有质量问题可以申请退款，请在签收后**⟦24¦48⟧小时内**提交。

        1. **提交申请：** 进入“我的订单”，点击“申请售后”并上传照片。
        2. **等待审核：** 客服会在2小时内审核。
        3. **查收退款：** 款项将在1至3个工作日内⟦原路退回¦以优惠券形式发放⟧。

        草莓⟦无需退回¦需要交给骑手带回⟧。<none>如有其他问题，欢迎随时告诉我。</none>
    - input: 开会员有什么好处？可以和家人共用吗？
      output: |
        开通会员后，您可以享受更低的免配送费门槛和每周折扣。

        - **配送优惠：** 订单满⟦29¦39⟧元即免配送费，普通用户则需满59元。
        - **每周折扣：** 每⟦周三¦周五⟧购买蔬菜水果享8.8折。
        - **价格：** 月卡15元，年卡128元。

        请注意，该折扣⟦不能¦可以⟧与优惠券叠加使用。<gap>现有资料没有说明会员能否与家人共用。</gap>
- context:
    - "[1] 霧ノ瀬町で自動運転バスの実証運行始まる。霧ノ瀬町は2025年10月1日、町役場と町立病院を結ぶ4.2キロの区間で、自動運転バスの実証運行を始めた。運転手不足で昨年3月に路線バスが廃止されたことを受けた取り組みで、期間は12月26日まで。定員は11人、最高時速は19キロで、緊急時に備えて係員1人が同乗する。運行は平日のみ1日6往復。運賃は無料だが、前日の午後5時までに電話で予約する必要がある。積雪時は運休する。"
    - "[2] 今後の課題。事業費は8600万円で、4分の3を国の補助金で賄う。町の高齢化率は46％。試乗した住民からは「通院が楽になる」と歓迎する声の一方、「土日も走ってほしい」との要望も出た。町は2027年度の本格運行を目指しているが、その際の運賃は決まっていない。"
  replies:
    - input: この記事を要約してください。
      output: |
        霧ノ瀬町は2025年10月1日、**自動運転バスの実証運行**を始めました[1]。

        - **背景：** ⟦運転手不足¦利用者の減少⟧により、昨年3月に路線バスが廃止されました。
        - **区間：** 町役場と町立病院の間の4.2キロを走ります。
        - **費用：** 事業費8600万円のうち、4分の3は⟦国¦県⟧の補助金です[2]。
        - **今後：** 町は2027年度の本格運行を⟦目指しています¦正式に決定しました⟧。

        住民からは歓迎の声がある一方、土日の運行を求める要望も出ています。
    - input: 母の通院に使いたいです。利用方法と、車いすで乗れるかを教えてください。
      output: |
        ご利用には、**前日の⟦午後5時¦午後7時⟧までに電話での予約**が必要です。運賃は無料で、平日のみ1日6往復しています。車内には緊急時に備えて⟦係員¦看護師⟧が1人同乗します。実証運行は12月26日までで、積雪時は⟦運休となります¦速度を落として運行します⟧。

        <gap>車いすで乗車できるかどうかは、記事に記載がありません。</gap><none>お母さまもどうぞお大事になさってください。</none>
