# Written and labelled by a model. Everything in it is made up.
- language: de
  context:
    - "Rückgabe bei Möbelwerk Tannhof. Lagerware kann innerhalb von 30 Tagen nach Lieferung zurückgegeben werden, sofern sie nicht montiert wurde. Maßanfertigungen sind von der Rückgabe ausgeschlossen. Paketrücksendungen sind kostenlos; für die Abholung durch die Spedition werden 49,00 € vom Kaufpreis einbehalten. Die Erstattung erfolgt binnen 10 Werktagen nach Wareneingang auf das ursprüngliche Zahlungsmittel."
    - "Transportschäden sind innerhalb von 7 Tagen nach Lieferung mit zwei Fotos an schaden@example.com zu melden. Beschädigte Teile werden kostenfrei ersetzt. Die Verpackung ist bis zur Klärung aufzubewahren."
  replies:
    - input: Mein Schrank (Lagerware, 1.299,00 €) kam vor einer Woche und ist noch nicht aufgebaut. Kann die Spedition ihn wieder abholen, und was bekomme ich zurück?
      output: |
        <none>Schade, dass Sie den Schrank nicht behalten möchten.</none> Ja, unmontierte Lagerware können Sie bis zu ⟦30¦60⟧ Tage nach der Lieferung zurückgeben. Die Abholung per Spedition kostet Sie 49,00 €⟦¦, inklusive Transport aus der Wohnung⟧. <derived>Sie erhalten also 1.250,00 € zurück.</derived> Sobald die Ware eingetroffen ist, wird Ihnen der Betrag innerhalb von zehn Werktagen ⟦auf demselben Weg erstattet, auf dem Sie bezahlt haben¦als Einkaufsgutschein erstattet⟧.

        <none>Mit freundlichen Grüßen</none>
    - input: Die Tischplatte ist mit einem Riss angekommen. Was muss ich tun und wie lange dauert der Ersatz?
      output: |
        <none>Das ist wirklich ärgerlich!</none>

        1. Fotografieren Sie den Schaden – benötigt werden ⟦zwei¦vier⟧ Bilder.
        2. Mailen Sie diese spätestens ⟦sieben¦zehn⟧ Tage nach der Lieferung an schaden@example.com.
        3. Die Verpackung ⟦heben Sie bitte auf, bis der Fall geklärt ist¦können Sie danach gleich entsorgen⟧.

        Für das Ersatzteil zahlen Sie ⟦nichts¦nur den Versand⟧. <gap>Zur Dauer der Ersatzlieferung liegen mir leider keine Angaben vor.</gap>
- language: de
  context:
    - "Kaffeevollautomat Brevano K4 – Entkalken. Blinkt die Tropfenanzeige orange, muss das Gerät entkalkt werden. Wasserfilter entnehmen, 125 ml Entkalker in den Tank geben und mit Wasser auf 1,2 l auffüllen. Tasten „Dampf“ und „Espresso“ gleichzeitig 5 Sekunden gedrückt halten. Das Programm dauert ca. 25 Minuten. Keinen Essig verwenden."
    - "Reinigung. Die Brühgruppe wöchentlich bei ausgeschaltetem Gerät entnehmen und unter lauwarmem Wasser ohne Spülmittel abspülen. Sie ist nicht spülmaschinengeeignet. Tropfschale und Milchbehälter dürfen bis 55 °C in die Spülmaschine. Den Wasserfilter alle zwei Monate wechseln."
  replies:
    - input: bei meiner K4 blinkt der tropfen orange, was mach ich
      output: |
        Deine Maschine ⟦will entkalkt werden¦braucht einen neuen Wasserfilter⟧ ☕ <none>So geht's:</none>

        - Nimm zuerst den Filter heraus.
        - Gieß 125 ml Entkalker in den Tank und ergänze Wasser, bis es ⟦1,2¦1,8⟧ Liter sind.
        - Drück „Dampf“ und „Espresso“ zusammen für fünf Sekunden⟦¦, bis ein Signalton ertönt⟧.

        Nach ungefähr 25 Minuten ist das Programm durch. ⟦Von Essig lässt du bitte die Finger¦Zur Not tut es auch Essig⟧.
    - input: Welche Teile dürfen in den Geschirrspüler?
      output: |
        **Geeignet:** Den Milchbehälter und ⟦die Tropfschale¦den Wassertank⟧ können Sie maschinell spülen. Wählen Sie dafür höchstens ⟦55¦65⟧ °C [2].

        **Nicht geeignet:** Die Brühgruppe gehört nicht in den Geschirrspüler⟦¦, weil sich sonst die Dichtungen verziehen⟧. Schalten Sie das Gerät aus, nehmen Sie sie heraus und säubern Sie sie nur mit lauwarmem Wasser. Das sollten Sie einmal pro ⟦Woche¦Monat⟧ erledigen [2].
- language: de
  context:
    - "Ellersbrück. Die Mühlentorbrücke wird vom 3. März bis voraussichtlich 28. November für den Autoverkehr gesperrt. Das teilte Baudezernentin Irmela Voßkamp am Dienstag mit. Grund sind Korrosionsschäden an den Trägern des 1962 errichteten Bauwerks. Fußgänger und Radfahrer können einen Behelfssteg nutzen. Autos werden über den Nordring umgeleitet. Die Buslinie 4 fährt währenddessen nicht über die Haltestelle Alter Markt; die Linie 7 bleibt unverändert. Die Sanierung kostet 4,8 Millionen Euro, wovon das Land 3,1 Millionen übernimmt. Den Rest trägt die Stadt. Mehrere Einzelhändler befürchten Umsatzeinbußen."
  replies:
    - input: Fass mir die Meldung kurz zusammen. Was zahlt die Stadt?
      output: |
        Ab dem ⟦3. März¦3. Mai⟧ dürfen keine Autos mehr über die Mühlentorbrücke in Ellersbrück fahren, nach jetzigem Stand bis zum 28. November. Saniert wird sie wegen ⟦korrodierter Träger¦Hochwasserschäden an den Pfeilern⟧. Von den Gesamtkosten in Höhe von 4,8 Mio. € zahlt ⟦das Land¦der Bund⟧ 3,1 Mio. €. <derived>Für die Stadt bleiben damit 1,7 Mio. €.</derived> ⟦Einige¦Alle⟧ Händler sorgen sich um ihre Einnahmen.
    - input: Komme ich während der Sperrung mit Rad oder Bus noch durch? Gibt es eine Ersatzhaltestelle?
      output: |
        Mit dem Rad ja, denn dafür steht ein provisorischer Steg bereit⟦¦, auf dem du allerdings schieben musst⟧. Die Linie ⟦4¦7⟧ lässt den Halt Alter Markt in dieser Zeit aus. Bei der Linie 7 ändert sich ⟦nichts¦nur der Takt⟧. <gap>⟦Eine Ersatzhaltestelle¦Eine Umleitung für Autos⟧ wird in der Meldung nicht erwähnt.</gap> <none>Komm gut ans Ziel!</none>
- language: de
  context:
    - "Mobiles Arbeiten bei der Quellberg Analytik GmbH. Nach der Probezeit dürfen Beschäftigte bis zu drei Tage pro Woche mobil arbeiten. Der Dienstag ist für alle Präsenztag. Erreichbarkeit ist von 9:30 bis 15:00 Uhr sicherzustellen. Die Firma stellt Laptop und Headset; für Büromöbel gibt es einmalig bis zu 350 € gegen Beleg."
    - "Arbeit aus dem EU-Ausland ist an höchstens 20 Arbeitstagen je Kalenderjahr zulässig und vier Wochen vorher bei der Personalabteilung zu beantragen. Nicht genutzte Tage verfallen am 31. Dezember. Außerhalb der EU ist mobiles Arbeiten untersagt."
  replies:
    - input: Ich habe dieses Jahr schon 12 Tage aus Portugal gearbeitet. Wie viele Tage bleiben mir, und was ist zu beachten?
      output: |
        <none>Hallo und danke für deine Nachfrage!</none>

        Pro Kalenderjahr sind maximal 20 Arbeitstage ⟦in anderen EU-Ländern¦weltweit⟧ erlaubt. <derived>Dir stehen also noch acht Tage zur Verfügung.</derived> Stell den Antrag mit vier Wochen Vorlauf bei ⟦der Personalabteilung¦deiner Teamleitung⟧. Resttage kannst du ⟦nicht¦problemlos⟧ ins neue Jahr mitnehmen.

        ⟦<none>Soll ich dir beim Formulieren helfen?</none>¦Soll ich dir beim vorgeschriebenen Formular MA-3 helfen?⟧
    - input: Meine Probezeit ist vorbei. Wie sind die Homeoffice-Regeln?
      output: |
        <none>### Das Wichtigste im Überblick</none>
        - **Umfang:** Sie ⟦können¦müssen⟧ wöchentlich bis zu drei Tage von zu Hause arbeiten.
        - **Bürotag:** ⟦Dienstags¦Donnerstags⟧ sind alle vor Ort.
        - **Erreichbarkeit:** Zwischen 9.30 und ⟦15¦16⟧ Uhr muss man Sie erreichen können.
        - **Technik:** Notebook und Headset bekommen Sie vom Arbeitgeber.
        - **Möbel:** Mit Quittung erhalten Sie ⟦ein einziges Mal¦jedes Jahr⟧ bis zu 350 €.
- language: de
  context:
    - "Der Grauwiesensee ist ein Gletscherrandsee im Hollertal. Er liegt auf 1.142 m Höhe, bedeckt 2,7 km² und ist bis zu 64 m tief. Gespeist wird er von der Ister, sein einziger Abfluss ist der Lohbach. Erstmals urkundlich erwähnt wurde er 1287 als Fischgewässer des Klosters Marienholl. Seit 1978 steht das Südufer unter Naturschutz; dort brüten Haubentaucher und Eisvögel. Baden ist nur am Nordufer gestattet, Motorboote sind auf dem gesamten See verboten. In den meisten Wintern friert er zwischen Januar und März vollständig zu."
  replies:
    - input: Ich brauche ein paar Fakten zum Grauwiesensee für ein Referat.
      output: |
        Der Grauwiesensee befindet sich im Hollertal, ⟦1.142¦1.412⟧ Meter hoch gelegen. Bei einer Fläche von 2,7 Quadratkilometern misst er ⟦an der tiefsten Stelle¦im Durchschnitt⟧ 64 Meter. Sein Wasser erhält er ⟦aus der Ister¦aus dem Lohbach⟧. In einer Urkunde taucht er zum ersten Mal 1287 auf, damals als Fischgewässer eines Klosters. ⟦Meist¦Ausnahmslos⟧ ist er im Winter komplett von Eis bedeckt. <none>Viel Erfolg beim Vortrag!</none>
    - input: Darf man dort schwimmen und Motorboot fahren? Wie warm wird das Wasser?
      output: |
        Schwimmen dürfen Sie, allerdings ausschließlich am ⟦nördlichen¦östlichen⟧ Ufer. Die Südseite ist seit ⟦1978¦1987⟧ Schutzgebiet und Brutplatz von Eisvögeln und Haubentauchern. Mit dem Motorboot dürfen Sie ⟦nirgends¦nur mit Genehmigung⟧ auf den See. <gap>Über ⟦die Wassertemperatur¦die Tiefe des Sees⟧ sagt der Artikel nichts.</gap>
- language: de
  context:
    - "Nimbrel Drive: restoring files. Deleted files stay in the Trash for 30 days on Basic and 180 days on Pro, after which they are permanently removed. To restore one, open Trash in the web app, select the file and click Restore. It returns to its original folder. Sharing links are not reactivated. Restoring is not available in the mobile app."
    - "Plans. Basic costs EUR 3.99 a month for 200 GB and one user. Pro costs EUR 11.50 a month for 2 TB and up to five users. Upgrades take effect immediately; downgrades apply at the end of the billing period."
  replies:
    - input: Ich habe Basic und gestern eine Datei gelöscht. Kriege ich sie wieder?
      output: |
        Ja, in Ihrem Tarif bleibt Gelöschtes ⟦30¦180⟧ Tage im Papierkorb. Öffnen Sie diesen in der ⟦Web-App¦Handy-App⟧, markieren Sie die Datei und klicken Sie auf „Restore“. Danach liegt sie wieder ⟦in ihrem bisherigen Ordner¦im Ordner „Downloads“⟧. Frühere Freigabelinks werden dabei ⟦nicht¦automatisch⟧ wieder aktiv. <none>Melden Sie sich gern, falls etwas hakt.</none>
    - input: Was bringt mir Pro und wie viel teurer ist es?
      output: |
        Mit Pro bekommst du für 11,50 € im Monat ⟦2 TB¦5 TB⟧ Speicher statt 200 GB. <derived>Das sind monatlich 7,51 € mehr als bei Basic.</derived> Bis zu fünf Personen können den Tarif nutzen⟦¦, jede mit eigenem Passwort-Tresor⟧. Gelöschte Dateien lassen sich außerdem 180 Tage lang zurückholen. Das Upgrade greift ⟦sofort¦zum Ende des Abrechnungszeitraums⟧.
- language: de
  context:
    - |
      {"order_id": "VK-58213", "placed_on": "2025-02-26", "status": "partially_shipped", "currency": "EUR",
       "items": [
         {"name": "Trekking bike Orlo 28", "qty": 1, "price": 1149.00, "status": "backordered", "expected_ship_date": "2025-04-03", "cancellable": true},
         {"name": "Helmet Aero M", "qty": 1, "price": 79.90, "status": "shipped", "shipped_on": "2025-03-03", "cancellable": false}
       ],
       "shipment": {"carrier": "Flinkpost", "estimated_delivery": "2025-03-05", "window": "10:00-14:00", "signature_required": false},
       "payment": {"method": "invoice", "paid": false, "due_date": "2025-04-17", "shipping_fee": 0.00, "total": 1228.90}}
  replies:
    - input: Wo bleibt meine Bestellung VK-58213?
      output: |
        <none>Ich habe für Sie nachgesehen.</none> Ihr Helm wurde am 3. März mit Flinkpost verschickt und kommt voraussichtlich am ⟦5. März¦3. Mai⟧ zwischen 10 und 14 Uhr an. Eine Unterschrift ist ⟦nicht nötig¦erforderlich⟧. Das Trekkingrad ist derzeit im Lieferrückstand⟦¦, weil beim Hersteller Teile fehlen⟧. Es soll am ⟦3. April¦4. März⟧ in den Versand gehen. <none>Vielen Dank für Ihre Geduld.</none>
    - input: Was muss ich bis wann zahlen, auf welche IBAN? Und kann ich das Rad noch stornieren?
      output: |
        Ihre Rechnung über ⟦1.228,90 €¦1.149,00 €⟧ ist noch offen und am 17.04.2025 fällig. Versandkosten ⟦fallen keine an¦von 5,90 € sind darin enthalten⟧. <gap>Eine IBAN finde ich in den Bestelldaten nicht.</gap> Das Fahrrad lässt sich noch stornieren, der Helm ⟦dagegen nicht mehr¦ebenfalls⟧.
- language: es
  context:
    - "Tarifas de Ondalia Móvil. La tarifa Brisa incluye 25 GB y llamadas nacionales ilimitadas por 9,90 € al mes. La tarifa Vendaval ofrece 120 GB por 19,90 € al mes. Solo en Vendaval los gigas no consumidos se acumulan para el mes siguiente. Al agotar los datos, la velocidad baja a 128 kbps sin coste adicional. Ninguna tiene permanencia."
    - "Pérdida o robo. Bloquee la línea desde el área de cliente, apartado Mi SIM. El duplicado cuesta 7 €, salvo que se presente denuncia por robo, en cuyo caso es gratuito. Se entrega en 48 horas en la península y en cinco días en las islas."
  replies:
    - input: Tengo Brisa y siempre me quedo sin datos. ¿Qué gano si cambio?
      output: |
        <none>¡Qué rabia quedarse sin datos!</none> Con Vendaval pasarías de 25 a ⟦120¦150⟧ GB por 19,90 € mensuales. <derived>Pagarías 10 € más cada mes.</derived> Además, lo que no gastes se guarda ⟦para el mes siguiente¦durante tres meses⟧. Si aun así los terminas, navegarás más despacio, ⟦sin pagar nada extra¦con un pequeño recargo⟧. Y no tendrás compromiso de permanencia⟦¦ a partir del sexto mes⟧.
    - input: Me han robado el móvil y vivo en las islas. ¿Qué hago con la SIM?
      output: |
        <none>Lamento mucho lo ocurrido.</none>

        1. Entre en su área de cliente y bloquee la línea en **⟦Mi SIM¦Seguridad⟧**.
        2. Si aporta la denuncia, la nueva tarjeta le saldrá ⟦gratis¦a mitad de precio⟧; de lo contrario, son 7 €.

        Al vivir en las islas, la recibirá en ⟦cinco días¦48 horas⟧. ⟦<none>Quedo a su disposición.</none>¦Quedo a su disposición para activarle la eSIM provisional que le corresponde.⟧
- language: es
  context:
    - "Clínica Los Almendrales: análisis de sangre. Las extracciones se realizan de lunes a viernes, de 7:30 a 10:30 h, sin cita, en la planta baja. Los sábados se atiende de 9:00 a 11:00 h, únicamente con cita. Se requiere ayuno de ocho horas, o de doce para el perfil lipídico; se permite beber agua. Traiga el volante y un documento de identidad. Los menores de 16 años deben acudir con un adulto."
    - "La mayoría de los resultados se publica en el portal del paciente en dos días laborables. Los cultivos tardan siete. No se facilitan resultados por teléfono. Un tercero puede recogerlos con autorización firmada."
  replies:
    - input: Me hago el perfil lipídico el sábado a las 9:00. ¿Hasta qué hora puedo cenar y qué llevo?
      output: |
        Para esa prueba necesita estar ⟦doce¦ocho⟧ horas en ayunas. <derived>Por tanto, termine de cenar el viernes a las 21:00 h como muy tarde.</derived> Puede tomar agua⟦¦ o café solo⟧. No olvide el volante ni su identificación. Tenga en cuenta que los sábados ⟦hay que¦no hace falta⟧ pedir cita.
    - input: ¿Cuándo están los resultados? ¿Los puede recoger mi hermana? ¿Cuesta algo la copia en papel?
      output: |
        ⟦Por lo general¦Sea cual sea la prueba⟧, los tendrás en el portal del paciente al cabo de dos días hábiles. Tu hermana puede ir a buscarlos si lleva una autorización firmada⟦¦ ante notario⟧. Por teléfono ⟦no te los darán¦también te los pueden dar⟧. <gap>No dispongo de información sobre ⟦el precio de la copia impresa¦lo que tardan los cultivos⟧.</gap>
- language: es
  context:
    - "La cooperativa Olivar de Peñasalba cerró la campaña con 12.400 toneladas de aceituna, un 18 % menos que el año anterior, debido a la sequía de primavera. Pese a ello, la facturación subió hasta los 15,3 millones de euros gracias al alza de los precios. El 40 % del aceite se exportó, sobre todo a Japón y Canadá. Su presidenta, Casilda Berrocoso, anunció el 14 de febrero la construcción de una planta de envasado en Torrelumbre, que abrirá en octubre de 2026 y creará 35 empleos. La asamblea, formada por 860 socios, votará en junio si instala paneles solares."
  replies:
    - input: ¿Cómo le fue a la cooperativa esta campaña?
      output: |
        La cosecha se quedó en ⟦12.400¦14.200⟧ toneladas, lo que supone una caída del 18 %. El motivo fue ⟦la falta de lluvia¦el granizo⟧ en primavera. Aun así, los ingresos crecieron hasta 15,3 millones de euros porque ⟦subieron los precios¦aumentaron las ayudas públicas⟧. Un 40 % del aceite se vendió en el extranjero, con Japón y ⟦Canadá¦México⟧ como destinos principales.
    - input: ¿Qué planes tienen y cuánto van a invertir?
      output: |
        <none>**Próximos proyectos**</none>
        - Levantarán una envasadora en Torrelumbre, según adelantó su ⟦presidenta¦tesorera⟧, Casilda Berrocoso.
        - La apertura está prevista para octubre de 2026 y traerá 35 puestos de trabajo⟦¦, reservados a jóvenes de la comarca⟧.
        - Los socios ⟦decidirán en junio si ponen¦ya aprobaron en junio poner⟧ placas solares.

        <gap>La noticia no indica el importe de la inversión.</gap> <none>¿Quieres que te lo resuma en un titular?</none>
- language: es
  context:
    - "Calentador de paso Tlalcalor 12. Instálelo en un lugar ventilado, nunca en baños ni recámaras, a no menos de 30 cm del techo. Funciona con dos pilas alcalinas tipo D, que deben cambiarse cada seis meses. Si no enciende, revise las pilas, confirme que la llave del gas esté abierta y limpie el filtro de entrada de agua. El código E1 indica falla de ignición; el E4, sobrecalentamiento. Ante un E4, apague el equipo y espere 15 minutos."
    - "La garantía es de tres años, siempre que lo instale un técnico autorizado. No cubre daños por sarro. La visita fuera de garantía cuesta $650.00 MXN."
  replies:
    - input: Mi bóiler marca E1 y no prende, ¿qué reviso?
      output: |
        Ese código señala ⟦un problema de encendido¦que el equipo se sobrecalentó⟧. <none>Prueba lo siguiente:</none>

        1. Checa las pilas: lleva dos alcalinas tamaño ⟦D¦AA⟧.
        2. Asegúrate de que el paso del gas no esté cerrado.
        3. Limpia el filtro por donde entra el agua⟦¦ dejándolo en vinagre una hora⟧.

        Recuerda reemplazar las pilas ⟦dos veces al año¦cada dos años⟧. <none>¡Ojalá quede pronto!</none>
    - input: ¿Puedo instalarlo yo mismo en el baño?
      output: |
        No, en el baño ⟦no debe colocarse nunca¦solo puede ir si hay ventana⟧, y tampoco en una recámara. Busque un sitio con ventilación y deje al menos ⟦30¦50⟧ cm hasta el techo. Además, los tres años de garantía solo aplican si la instalación la hace un técnico autorizado. Sin garantía, cada visita le costaría 650 pesos⟦¦, refacciones incluidas⟧.
- language: es
  context:
    - "Eulalia Monterroyo (Puerto Cendal, 9 de mayo de 1871 - Valdeniebla, 2 de noviembre de 1948) fue una botánica e ilustradora. Hija de un farmacéutico, se formó de manera autodidacta. Entre 1902 y 1909 recorrió la sierra de Almagrín, donde reunió unos 3.200 ejemplares y describió 14 especies nuevas de helechos. Su obra principal, Flora de las umbrías, apareció en 1915 en tres volúmenes, con láminas pintadas por ella misma. En 1926 se convirtió en la primera mujer admitida en la Academia de Ciencias de Valdeniebla. Parte de su herbario se perdió en un incendio en 1953; el resto se conserva en el museo de su ciudad natal."
  replies:
    - input: ¿Quién fue Eulalia Monterroyo y a qué edad murió?
      output: |
        Fue una botánica e ilustradora nacida en ⟦Puerto Cendal¦Valdeniebla⟧ en 1871. Aprendió ⟦por su cuenta¦en la facultad de Farmacia⟧ y dio a conocer catorce nuevas especies de helechos. Su trabajo más importante es *Flora de las umbrías* (1915), cuyos tres tomos ilustró ⟦personalmente¦con ayuda de su hermana⟧. Ninguna mujer había ingresado antes que ella en la Academia de Ciencias de Valdeniebla. <derived>Murió a los 77 años.</derived>
    - input: ¿Qué pasó con su colección? ¿Se puede visitar?
      output: |
        ⟦Una parte¦La mayor parte⟧ del herbario desapareció en un incendio en 1953. Lo que se salvó está en el museo de Puerto Cendal⟦¦, al que lo donaron sus sobrinos⟧. Solo en la sierra de Almagrín había recogido cerca de ⟦3.200¦2.300⟧ muestras, de 1902 a 1909. <gap>El texto no aclara si la colección está expuesta al público.</gap>
- language: es
  context:
    - |
      course,level,start_date,end_date,days,time,price_eur,seats_left,materials_included,room
      Wheel pottery,beginner,2025-10-06,2025-12-15,Monday,18:30-20:30,185.00,3,yes,Workshop A
      Wheel pottery,advanced,2025-10-08,2025-12-17,Wednesday,19:00-21:30,240.00,0,yes,Workshop A
      Watercolour,beginner,2025-11-04,2025-12-09,Tuesday,10:00-12:00,95.50,8,no,North room
      Bookbinding,intermediate,2025-10-11,2025-11-29,Saturday,11:00-14:00,160.00,1,no,Workshop B
    - "Enrolment notes for the Cal Viva arts centre: students must be at least 16 years old. Payment is by card or bank transfer; cash is not accepted. Cancellations made seven or more days before the first class are refunded in full. Later cancellations are not refunded. Full courses have a waiting list, which can be joined by writing to cursos@example.com."
  replies:
    - input: Nunca he hecho cerámica. ¿Hay algún curso para mí y quién lo imparte?
      output: |
        Sí, el de torno para principiantes va del ⟦6 de octubre¦10 de junio⟧ al 15 de diciembre. Las clases son los ⟦lunes¦miércoles⟧, de seis y media a ocho y media de la tarde. Cuesta 185 €, con los materiales ⟦incluidos¦aparte⟧. Todavía quedan ⟦tres¦ocho⟧ plazas. <gap>En el listado no figura quién da las clases.</gap> <none>¡Que lo disfrutes! 🏺</none>
    - input: Quiero apuntarme a acuarela y a encuadernación. ¿Cuánto es y puedo cancelar?
      output: |
        | Curso | Empieza | Precio |
        |---|---|---|
        | Acuarela | ⟦04/11/2025¦08/10/2025⟧ | 95,50 € |
        | Encuadernación | 11/10/2025 | 160,00 € |

        <derived>Los dos suman 255,50 €.</derived> Puede abonarlos con tarjeta o ⟦por transferencia¦en efectivo⟧. Si cancela con al menos una semana de antelación al inicio, le devuelven ⟦todo el¦la mitad del⟧ importe.
- language: es
  context:
    - "Reglamento del edificio Mirador del Sauce. El salón de usos múltiples se reserva con el encargado, con un mínimo de 72 horas de anticipación, y admite hasta 40 personas. Se deja un depósito de $ 25.000, que se reintegra si no hay daños. La música debe apagarse a las 23 h de domingo a jueves y a la 1 h las noches de viernes y sábado. Las mudanzas se permiten de lunes a viernes de 9 a 17 h y los sábados de 9 a 13 h, solo por el ascensor de servicio. Están prohibidas los domingos y feriados. Deben avisarse a la administración cinco días antes."
  replies:
    - input: Quiero festejar mi cumple un sábado a la noche en el salón, somos 30. ¿Se puede?
      output: |
        Sí, entran sin problema: el máximo es de ⟦40¦60⟧ personas. Reservalo con el encargado por lo menos ⟦tres días¦una semana⟧ antes. Vas a tener que dejar $ 25.000 de depósito, que te devuelven si no se daña nada⟦¦, descontando la limpieza⟧. Por ser sábado, podés poner música hasta ⟦la una de la mañana¦las once de la noche⟧. <none>¡Que la pases genial!</none>
    - input: ¿Me puedo mudar un domingo?
      output: |
        Lamentablemente no, ni los domingos ni los feriados⟦¦, porque el encargado tiene franco⟧. El fin de semana solo queda el sábado, de 9 a ⟦13¦17⟧ h. Los días de semana tenés tiempo desde las 9 hasta las 17. Avisale a la administración con cinco días de anticipación y usá ⟦únicamente el ascensor de servicio¦cualquiera de los ascensores⟧.
- language: fr
  context:
    - "Médiathèque de Saint-Orvain. Ouverture du mardi au vendredi de 14 h 30 à 19 h, et le samedi de 10 h à 17 h 30. L'inscription annuelle coûte 12 € pour les habitants de la commune et 28 € pour les autres. Elle est gratuite pour les moins de 18 ans. Présenter une pièce d'identité et un justificatif de domicile."
    - "Chaque carte permet d'emprunter dix documents pendant trois semaines. Le prêt est renouvelable une fois en ligne, sauf si le document est réservé. Aucune amende n'est appliquée, mais la carte est suspendue après quinze jours de retard. La boîte de retour extérieure n'accepte pas les jeux de société."
  replies:
    - input: Nous habitons Saint-Orvain, deux adultes et un enfant de 9 ans. Combien pour nous inscrire, et quand venir ?
      output: |
        <none>Bonjour et bienvenue !</none> En tant qu'habitants, vous payez ⟦12¦28⟧ € par adulte et par an, et rien pour votre enfant. <derived>Cela fait donc 24 € pour toute la famille.</derived> Munissez-vous d'une pièce d'identité et ⟦d'un justificatif de domicile¦du livret de famille⟧. Vous pouvez passer du ⟦mardi¦lundi⟧ au vendredi entre 14 h 30 et 19 h. Le samedi, l'accueil est assuré de 10 h à ⟦17 h 30¦18 h 30⟧.
    - input: Je vais rendre mes livres en retard, je risque quoi ?
      output: |
        Vous n'aurez ⟦aucune pénalité¦que 0,20 € par jour⟧ à payer. En revanche, votre carte sera bloquée au-delà de ⟦quinze jours¦trois semaines⟧ de retard [2]. Pensez à prolonger le prêt sur Internet : c'est possible ⟦une seule fois¦deux fois⟧, à condition que personne n'ait réservé l'ouvrage [2]. <none>Bonne lecture !</none>
- language: fr
  context:
    - "Assurance habitation Clairtoit. Un dégât des eaux doit être déclaré sous cinq jours ouvrés, un vol sous deux jours ouvrés avec le récépissé du dépôt de plainte. La déclaration se fait dans l'espace client. Conservez les biens endommagés jusqu'à la clôture du dossier. Un expert n'est mandaté que si les dommages dépassent 1 600 €."
    - "La franchise est de 150 € en formule Essentielle et de 75 € en formule Sérénité. Seule Sérénité couvre le vol des vélos hors du domicile, dans la limite de 1 200 €, s'ils étaient attachés à un point fixe. Les bijoux sont couverts jusqu'à 3 000 € dans les deux formules."
  replies:
    - input: Fuite chez moi, environ 900 € de dégâts. Je suis en Essentielle. Que faire, et quand serai-je remboursée ?
      output: |
        <none>Madame,</none>

        <none>Nous sommes navrés d'apprendre ce sinistre.</none> Vous disposez de ⟦cinq¦deux⟧ jours ouvrés pour le signaler depuis votre espace client. Ne jetez rien de ce qui a été abîmé tant que le dossier n'est pas clos. <derived>Vos dégâts étant inférieurs à 1 600 €, aucun expert ne devrait intervenir.</derived> Une franchise de ⟦150¦75⟧ € restera à votre charge. <gap>Les documents dont je dispose ne précisent pas ⟦le délai d'indemnisation¦le plafond applicable aux bijoux⟧.</gap>

        <none>Bien cordialement</none>
    - input: On m'a volé mon vélo devant la gare. C'est couvert ?
      output: |
        Oui, mais seulement si vous avez la formule ⟦Sérénité¦Essentielle⟧. Il faut aussi que le vélo ait été attaché à un point fixe⟦¦ avec un antivol homologué⟧. La prise en charge est plafonnée à ⟦1 200¦3 000⟧ €. Portez plainte, puis déclarez le vol dans les deux jours ouvrés en joignant le récépissé. <none>Quelle formule avez-vous souscrite ?</none>
- language: fr
  context:
    - "Le festival Les Voix du Marais a réuni 46 500 spectateurs du 11 au 14 juillet à Brévillac, contre 41 000 l'an dernier. Il s'agit d'un record depuis sa création en 2009. Le concert du samedi soir a toutefois été interrompu à 22 h 15 par un orage ; aucun blessé n'est à déplorer. Les détenteurs d'un billet pour cette journée seront remboursés à hauteur de 50 %, sur demande en ligne avant le 31 août. Les pass quatre jours ne sont pas concernés. Le directeur, Anselme Tourvieille, a remercié les 620 bénévoles et envisage d'ajouter une troisième scène l'an prochain."
  replies:
    - input: Quel bilan pour le festival cette année ?
      output: |
        Avec 46 500 spectateurs, Les Voix du Marais n'avait jamais attiré autant de monde depuis ses débuts en ⟦2009¦2006⟧. <derived>C'est 5 500 de plus que l'année précédente.</derived> Un orage a cependant écourté le concert du samedi soir, ⟦sans faire de blessé¦faisant deux blessés légers⟧. Le directeur a salué les 620 ⟦bénévoles¦salariés⟧. Une troisième scène est ⟦à l'étude¦confirmée⟧ pour la prochaine édition.
    - input: J'avais un billet pour le samedi, je peux me faire rembourser ?
      output: |
        Oui, tu peux récupérer ⟦la moitié¦la totalité⟧ du prix de ton billet. Fais ta demande sur Internet avant le ⟦31 août¦31 juillet⟧. Ce geste ne s'applique pas aux pass quatre jours⟦¦, qui donnent droit à une réduction l'an prochain⟧. <none>Dommage pour ta soirée !</none>
- language: fr
  context:
    - "Tondeuse robot Verdelle R6. Elle convient aux terrains de 600 m² au maximum et aux pentes jusqu'à 35 %. La hauteur de coupe se règle de 2,5 à 6 cm à l'aide de la molette située sous le capot. L'autonomie est de 70 minutes pour 90 minutes de charge. En cas de pluie, le robot regagne seul sa base. Remplacer les trois lames toutes les huit semaines."
    - "Hivernage. Charger complètement la batterie, éteindre l'appareil, puis le nettoyer à la brosse. Ne jamais utiliser de jet d'eau. Le ranger au sec, entre 5 et 25 °C. La base doit être rentrée ; le câble périphérique peut rester en place."
  replies:
    - input: Comment ranger ma R6 pour l'hiver ?
      output: |
        ⟦<none>## Préparer le robot pour l'hiver</none>¦## Hivernage, à faire avant le 15 octobre⟧
        1. ⟦Rechargez la batterie à fond¦Videz entièrement la batterie⟧, puis mettez le robot hors tension.
        2. Brossez-le, sans jamais le passer au jet.
        3. Entreposez-le à l'abri de l'humidité, à une température de ⟦5¦−5⟧ à 25 °C.
        4. Rentrez également la base.

        Quant au câble périphérique, ⟦inutile de¦il faut⟧ le retirer.
    - input: J'ai 450 m² avec une pente de 20 %. Ça ira ? Elle est bruyante ?
      output: |
        Oui, la R6 accepte jusqu'à 600 m² et ⟦35¦45⟧ % de pente. Elle tond pendant ⟦70¦90⟧ minutes sur une charge. S'il se met à pleuvoir, elle retourne d'elle-même à sa station⟦¦ et vous envoie une notification⟧. <gap>Je n'ai rien trouvé sur ⟦son niveau sonore¦la hauteur de coupe⟧ dans la notice.</gap>
- language: fr
  context:
    - "Le phare de Kerzouarn se dresse sur l'îlot du même nom, à 3,2 km de la côte. Construit en granit entre 1859 et 1866 par l'ingénieur Octave Lemarrois, il mesure 47 m et compte 212 marches. Son feu émet deux éclats blancs toutes les dix secondes, avec une portée de 23 milles. Électrifié en 1937, il a été automatisé en 1994, année du départ de son dernier gardien. Il est classé monument historique depuis 2011. Les visites ont lieu de mai à septembre, uniquement à marée haute, et sont interdites aux enfants de moins de six ans."
  replies:
    - input: Raconte-moi l'histoire de ce phare.
      output: |
        On doit cette tour de ⟦granit¦brique⟧ à l'ingénieur Octave Lemarrois. <derived>Le chantier, achevé en 1866, a duré environ sept ans.</derived> L'électricité y est arrivée en ⟦1937¦1927⟧. Le dernier gardien l'a quitté en 1994, ⟦l'année de l'automatisation¦après trente ans de service⟧. Depuis 2011, l'édifice est protégé au titre ⟦des monuments historiques¦du patrimoine mondial⟧.
    - input: Peut-on le visiter en juillet avec un enfant de 4 ans ? Quel tarif ?
      output: |
        Malheureusement, votre enfant est trop jeune : il faut avoir au moins ⟦six¦huit⟧ ans. Le phare est bien ouvert en juillet, mais seulement à marée ⟦haute¦basse⟧. Si vous y allez sans lui, sachez qu'il y a 212 marches⟦¦, avec un banc à chaque palier⟧. <gap>J'ignore le prix de la visite.</gap>
- language: fr
  context:
    - |
      {"booking_ref": "HB-7734", "hotel": "Auberge des Trois Saules", "status": "confirmed",
       "check_in": {"date": "2025-06-09", "from": "15:30", "until": "22:00"},
       "check_out": {"date": "2025-06-12", "by": "11:00"},
       "room": {"type": "double", "view": "garden", "floor": 2, "air_conditioning": false},
       "guests": 2, "currency": "EUR", "total": 387.00, "deposit_paid": 100.00, "balance_due": "on arrival",
       "breakfast": {"included": false, "price_per_person": 14.50, "hours": "07:00-10:30"},
       "parking": {"available": true, "price_per_night": 9.00, "reservation_required": true},
       "cancellation": {"free_until": "2025-06-06T18:00", "late_fee": 129.00}, "pets_allowed": false}
  replies:
    - input: Pouvez-vous me rappeler ma réservation et ce qu'il reste à payer ?
      output: |
        <none>Bien sûr, voici le récapitulatif.</none>

        - **Chambre :** une double côté ⟦jardin¦rivière⟧, pour deux personnes
        - **Arrivée :** le ⟦9 juin¦6 septembre⟧ 2025, entre 15 h 30 et 22 h
        - **Départ :** le 12 juin, à 11 h au plus tard

        <derived>Votre acompte déduit, il vous restera 287,00 € à régler sur place.</derived> Le petit-déjeuner est ⟦en supplément, à 14,50 € par personne¦compris dans le prix⟧.
    - input: Jusqu'à quand puis-je annuler ? Et y a-t-il un parking avec borne de recharge ?
      output: |
        Vous pouvez annuler sans frais jusqu'au 6 juin à ⟦18 h¦20 h⟧. Passé ce délai, ⟦129¦100⟧ € vous seront facturés. L'auberge propose un parking à 9 € la nuit, ⟦sur¦sans⟧ réservation. <gap>Votre dossier ne dit pas s'il y a une borne de recharge.</gap> ⟦<none>Je vous souhaite un excellent séjour.</none>¦Profitez bien de votre chambre climatisée !⟧
- language: fr
  context:
    - "Signing in to Quillmark. To turn on two-step verification, go to Settings > Security and scan the QR code with an authenticator app. Text-message codes are not supported. You will receive ten backup codes, each of which works once. Trusted devices are remembered for 45 days. Two-step verification is mandatory for administrators and optional for everyone else."
    - "Locked out? After five wrong passwords, an account is locked for 20 minutes. If you lose your phone, sign in with a backup code. If you have none, a workspace administrator can reset your verification. Quillmark support cannot do this for you."
  replies:
    - input: Comment activer la double authentification ? C'est obligatoire ?
      output: |
        Elle n'est imposée qu'aux ⟦administrateurs¦comptes payants⟧. Pour l'activer, ouvrez **Settings > Security** et scannez le code QR avec votre application d'authentification. La réception des codes par SMS ⟦n'est pas proposée¦est aussi possible⟧. Vous obtiendrez ⟦dix¦douze⟧ codes de secours à usage unique. Un appareil de confiance reste mémorisé pendant 45 ⟦jours¦heures⟧.
    - input: j'ai perdu mon tel, impossible de me connecter
      output: |
        <none>Pas de panique, regardons ça ensemble.</none> Utilise un de tes codes de secours pour te connecter⟦¦ : ils t'ont été envoyés par courrier⟧. Si tu n'en as pas, demande à un admin de ton espace de travail de réinitialiser la vérification. L'assistance Quillmark ⟦ne peut pas¦peut également⟧ s'en charger. Attention, cinq mots de passe erronés bloquent le compte pendant ⟦vingt minutes¦deux heures⟧.
- language: it
  context:
    - "Terme di Valserena. Le piscine sono aperte tutti i giorni dalle 9:30 alle 20:00, il venerdì fino alle 23:00. L'ingresso giornaliero costa 34,00 € nei giorni feriali e 42,00 € il sabato, la domenica e nei festivi. Il noleggio dell'accappatoio costa 6,00 €. La cuffia è obbligatoria. I bambini sono ammessi dai 4 anni, ma la sauna è riservata ai maggiorenni."
    - "La prenotazione può essere spostata gratuitamente una volta, fino a 24 ore prima. Non sono previsti rimborsi, neanche in caso di maltempo. I buoni regalo valgono dodici mesi dall'acquisto."
  replies:
    - input: Veniamo in due domenica e vorremmo noleggiare due accappatoi. Quanto spendiamo?
      output: |
        <none>Che bella idea!</none> La domenica si pagano ⟦42¦34⟧ € a testa per l'intera giornata. Per ogni accappatoio vanno aggiunti 6 €⟦¦, ciabatte comprese⟧. <derived>In tutto spenderete 96,00 €.</derived> Potrete restare in piscina dalle 9:30 alle ⟦20¦23⟧. Ricordate che la cuffia è ⟦d'obbligo¦facoltativa⟧.
    - input: Se piove mi ridate i soldi? C'è una vasca coperta?
      output: |
        Purtroppo no, il brutto tempo non dà diritto al rimborso⟦¦, salvo allerta meteo⟧. Può però cambiare data senza costi, ⟦una sola volta¦tutte le volte che vuole⟧. Basta farlo con almeno ⟦24¦48⟧ ore di anticipo. <gap>Non ho informazioni sulla presenza di vasche coperte.</gap>
- language: pt
  context:
    - "Pagaluz account help. Instant transfers are free and available at any hour. The limit is BRL 5,000.00 per transfer between 06:00 and 20:00, and BRL 1,000.00 per transfer at night. Limit increases are requested in the app under Profile > Limits and take 24 to 48 hours. Decreases apply immediately."
    - "Cash and cards. The first four ATM withdrawals each month are free; each further one costs BRL 6.50. The debit card has no annual fee. A replacement card costs BRL 19.90 and arrives within ten business days. The virtual card keeps working while you wait."
  replies:
    - input: Por que não consegui transferir R$ 2.500,00 às 22h?
      output: |
        <none>Entendo a sua frustração.</none> À noite, cada transferência fica limitada a ⟦R$ 1.000,00¦R$ 1.500,00⟧. Das 6h às ⟦20h¦21h⟧, o teto sobe para R$ 5.000,00. Se precisar de mais, peça o aumento pelo aplicativo, em Profile > Limits⟦¦, enviando um comprovante de renda⟧. A mudança ⟦leva de um a dois dias¦vale na hora⟧.
    - input: Fiz seis saques este mês e ainda perdi o cartão. Quanto vou pagar?
      output: |
        Você tem ⟦quatro¦cinco⟧ saques gratuitos por mês, e os demais saem por R$ 6,50 cada. <derived>Os seus dois saques extras somam R$ 13,00.</derived> Já a segunda via do cartão custa R$ 19,90 e chega em até dez dias ⟦úteis¦corridos⟧. Enquanto isso, o cartão virtual ⟦continua funcionando¦fica bloqueado⟧. <none>Posso ajudar em mais alguma coisa?</none>
- language: nl
  context:
    - "Grofvuil in de gemeente Veldermeer. Inwoners kunnen twee keer per jaar gratis grofvuil laten ophalen, maximaal 2 m³ per keer. Daarna kost een afspraak € 37,50. Zet het afval op de ophaaldag vóór 7.30 uur aan de straat, niet de avond ervoor. Puin, verf en autobanden worden niet meegenomen."
    - "De milieustraat aan de Rietkade 18 is open van dinsdag tot en met zaterdag, van 8.30 tot 16.45 uur. Neem uw afvalpas mee. Verf inleveren is gratis; puin kost € 4,25 per zak. Voertuigen hoger dan 2,10 m hebben geen toegang."
  replies:
    - input: Ik wil een oude bank laten ophalen, voor het eerst dit jaar. Hoe werkt dat?
      output: |
        Dat kost je niets, want je hebt jaarlijks recht op ⟦twee¦drie⟧ gratis ophaalbeurten. Per keer mag je hooguit twee kuub aanbieden. Zet de bank ⟦op de dag zelf vóór half acht 's ochtends¦de avond van tevoren⟧ buiten. Zijn je gratis beurten op, dan betaal je ⟦€ 37,50¦€ 73,50⟧ per afspraak. <none>Succes met opruimen!</none>
    - input: Waar kan ik verf en puin kwijt, en kan ik daar pinnen?
      output: |
        Beide kunt u naar de milieustraat aan de Rietkade 18 brengen. U kunt er van ⟦dinsdag¦maandag⟧ t/m zaterdag terecht tussen 8.30 en 16.45 uur. Voor verf betaalt u niets, voor puin € 4,25 per ⟦zak¦kuub⟧. Vergeet uw afvalpas ⟦¦en legitimatiebewijs ⟧niet. <gap>Ik kan nergens vinden ⟦of u er kunt pinnen¦hoe hoog uw voertuig mag zijn⟧.</gap>
- language: pl
  context:
    - "Rower miejski w Jarzębowie działa od 1 marca do 30 listopada. Rejestracja w aplikacji wymaga wpłaty 15 zł, którą można wykorzystać na przejazdy. Pierwsze 20 minut jazdy rowerem zwykłym jest bezpłatne, każda kolejna minuta kosztuje 0,10 zł. Za rower elektryczny płaci się 0,49 zł za minutę od początku wypożyczenia. Z jednego konta można wypożyczyć jednocześnie dwa rowery. Zwrot poza stacją kosztuje 25 zł, a poza granicami miasta 200 zł. Wypożyczenie nie może trwać dłużej niż 12 godzin. Usterki należy zgłaszać w aplikacji."
  replies:
    - input: Ile zapłacę za 50 minut na zwykłym rowerze?
      output: |
        Przez pierwsze ⟦20¦15⟧ minut jedziesz za darmo. Potem naliczane jest 10 groszy za minutę⟦¦, a w weekendy połowa tej stawki⟧. <derived>Za 50 minut zapłacisz więc 3,00 zł.</derived> Odstaw rower na stację, bo inaczej dopłacisz ⟦25¦15⟧ zł, a za miastem aż 200 zł. <none>Szerokiej drogi! 🚲</none>
    - input: Chcę w maju wypożyczyć elektryki dla siebie i żony. Wystarczy jedno konto? Są kaski?
      output: |
        Tak, jedno konto pozwala korzystać z ⟦dwóch¦czterech⟧ rowerów naraz. Przy rejestracji trzeba wpłacić 15 zł, które ⟦można później wydać na jazdę¦są kaucją i nie idą na przejazdy⟧. Elektryk kosztuje 49 groszy za minutę, licząc ⟦od samego startu¦od 21. minuty⟧. <gap>Nie znalazłem żadnej informacji o kaskach.</gap>
- language: ru
  context:
    - "Увлажнитель воздуха «Росинка-5» рассчитан на помещения до 35 м². Бак объёмом 4,5 л обеспечивает до 14 часов работы, в ночном режиме — до 22 часов. Заливайте фильтрованную воду не теплее 40 °C. Добавлять эфирные масла в бак запрещено. Красный индикатор означает, что вода закончилась, жёлтый — что пора заменить картридж. Картридж меняют раз в три месяца, он стоит 1 190 ₽."
    - "Гарантия составляет 18 месяцев со дня покупки и не распространяется на картриджи. Для обращения в сервисный центр нужен чек; упаковка не требуется. Ремонт занимает до 20 дней."
  replies:
    - input: Загорелась жёлтая лампочка. Что это значит и во сколько мне это обойдётся за год?
      output: |
        Жёлтый сигнал говорит о том, что ⟦нужен новый картридж¦в баке нет воды⟧. Менять его следует каждые три месяца⟦¦, предварительно замочив на сутки⟧. Цена одного картриджа — ⟦1 190¦1 910⟧ рублей. <derived>За год выйдет 4 760 рублей.</derived> Гарантия на картриджи, к сожалению, ⟦не действует¦действует лишь месяц⟧.
    - input: Увлажнитель сломался через полгода, коробку я выбросила. Примут по гарантии?
      output: |
        <none>Здравствуйте!</none> <none>Жаль, что так получилось.</none> Срок гарантии ещё не истёк: он составляет ⟦полтора года¦два года⟧ с даты покупки. Коробка не понадобится, возьмите с собой в сервис ⟦чек¦паспорт и гарантийный талон⟧. Починят прибор не более чем за 20 дней⟦¦, а на это время выдадут подменный⟧.
- language: tr
  context:
    - "Yelkovan Spor Merkezi üyelik koşulları. Aylık üyelik 1.450,00 TL, yıllık üyelik peşin 13.900,00 TL'dir. Havuz yalnızca yıllık üyeliğe dahildir. Öğrencilere aylık üyelikte %20 indirim uygulanır. Merkez hafta içi 06.30-23.00, hafta sonu 09.00-20.00 saatleri arasında açıktır."
    - "Yıllık üyeler üyeliklerini yılda en fazla 45 gün ücretsiz dondurabilir. Dondurma talebi en az üç gün önce resepsiyona yazılı olarak iletilmelidir. Aylık üyelik dondurulamaz. Üyelik başkasına devredilemez. Kaybolan giriş kartı 150 TL karşılığında yenilenir."
  replies:
    - input: Öğrenciyim, aylık ne kadar öderim? Havuzu kullanabilir miyim?
      output: |
        <none>Merhaba, ilginiz için teşekkürler!</none> Öğrenci olduğunuz için 1.450 TL'lik aylık ücrette ⟦%20¦%25⟧ indirim alırsınız. <derived>Yani ayda 1.160 TL ödersiniz.</derived> Havuz ⟦ne yazık ki bu pakete dahil değil¦da bu pakete dahil⟧. Havuzlu yıllık üyeliğin bedeli ise ⟦peşin¦12 taksitle⟧ 13.900 TL.
    - input: Yıllık üyeyim, bir ay şehir dışında olacağım. Üyeliğimi dondurabilir miyim?
      output: |
        Evet, yılda ⟦45¦60⟧ güne kadar ara verebilirsiniz. Bunun için ⟦herhangi bir ücret alınmaz¦150 TL ücret alınır⟧. Talebinizi en geç üç gün önceden resepsiyona ⟦yazıyla¦telefonla⟧ bildirmeniz gerekiyor. <none>Şimdiden iyi yolculuklar!</none>
- language: sv
  context:
    - "Björkhamra kommun öppnar en ny simhall den 17 augusti, ett halvår senare än planerat. Förseningen beror på en vattenläcka i källaren. Bygget har kostat 284 miljoner kronor, jämfört med budgeterade 250 miljoner. Hallen får en 50-metersbassäng med åtta banor, en undervisningsbassäng och ett hopptorn på fem meter. Entrén blir 95 kr för vuxna och 40 kr för ungdomar mellan 7 och 17 år. Yngre barn badar gratis i vuxens sällskap. Invigningen börjar kl. 11.00. Det gamla badhuset stänger den 30 juni och ska byggas om till bibliotek."
  replies:
    - input: När öppnar simhallen och höll den budgeten?
      output: |
        Den nya hallen slår upp dörrarna den ⟦17 augusti¦30 juni⟧. Det är sex månader senare än tänkt, på grund av ⟦en läcka i källaren¦att byggbolaget gick i konkurs⟧. Slutnotan landade på 284 miljoner kronor. <derived>Budgeten överskreds alltså med 34 miljoner.</derived> Det gamla badhuset ska ⟦bli bibliotek¦rivas⟧.
    - input: Vad kostar det för mig och min femåring? Finns det bastu?
      output: |
        Du som vuxen betalar ⟦95¦85⟧ kronor. Din femåring ⟦kommer in gratis¦betalar 40 kronor⟧ tillsammans med dig. Förutom 50-metersbassängen finns en bassäng för undervisning och ett ⟦hopptorn¦vågbad⟧. <gap>Det framgår inte av artikeln om det blir någon bastu.</gap> <none>Hoppas ni får ett härligt dopp!</none>
- language: zh
  context:
    - "青禾鲜配送说明：订单满59元免运费，未满则收取6元配送费。每日22:00前下单，次日7:00至11:00送达；22:00后下单顺延一天。目前仅配送云澜市城区，郊区暂未开通。会员年费为128元，每月可领取四张免运费券，券仅限当月使用。"
    - "售后规则：生鲜商品不支持无理由退货。如有质量问题，请在签收后24小时内通过应用内“我的订单”上传照片，审核通过后1至3个工作日原路退款，商品无需寄回。未拆封的日用品可在签收后七天内退货，运费由顾客承担。"
  replies:
    - input: 我住云澜市城区，现在晚上九点，购物车里有45元的菜，要运费吗？什么时候到？
      output: |
        <none>亲，您好！</none>您的订单还没到59元的包邮门槛，需要付⟦6¦8⟧元配送费。<derived>再加购14元就可以免运费啦。</derived>今晚十点前下单，⟦明天¦后天⟧上午7点到11点之间就能送到。另外，会员一年128元，每个月有四张免运费券，⟦当月有效¦用不完可以留到下个月⟧。
    - input: 刚收到的草莓是烂的，怎么退？有额外赔偿吗？
      output: |
        <none>非常抱歉给您带来不好的体验。</none>

        1. 请在签收后⟦24小时¦七天⟧内打开“我的订单”，提交草莓的照片。
        2. 审核通过后，款项会在1至3个工作日内退到⟦您原来的付款账户¦您的平台余额⟧。
        3. 草莓⟦不用¦需要⟧寄回来。

        <gap>现有资料没有提到⟦额外赔偿¦日用品能否退货⟧。</gap>
- language: zh
  context:
    - |
      {"route": "Yunlan to Heqiao", "date": "2025-10-02", "currency": "CNY",
       "trains": [
         {"number": "Y412", "departs": "08:15", "arrives": "10:45", "second_class": {"price": 163.50, "seats_left": 0}, "first_class": {"price": 262.00, "seats_left": 7}, "dining_car": true},
         {"number": "Y436", "departs": "14:40", "arrives": "17:55", "second_class": {"price": 148.00, "seats_left": 52}, "first_class": {"price": 237.00, "seats_left": 11}, "dining_car": false}
       ],
       "rules": {"gate_closes_minutes_before": 5, "free_luggage_kg": 20, "free_changes": 1, "refund_fee_percent": 10, "id_required": true}}
  replies:
    - input: 10月2日去河桥还有二等座吗？路上要多久？
      output: |
        有的，⟦下午2点40分¦下午4点40分⟧发车的Y436次还剩52个二等座。票价为⟦148¦163.5⟧元，17:55到站。<derived>全程3小时15分钟。</derived>早上的Y412次二等座已经售完，只剩⟦7¦11⟧张一等座。请注意，Y436次⟦没有¦设有⟧餐车。
    - input: 退改签和行李有什么规定？能带猫吗？
      output: |
        <none>**乘车须知**</none>
        - **改签**：可以免费改⟦一¦两⟧次。
        - **退票**：收取10%的手续费⟦¦，最低20元⟧。
        - **行李**：⟦20公斤¦20斤⟧以内不收费。

        <gap>查询结果里没有关于携带宠物的说明。</gap><none>祝您旅途愉快！</none>
- language: ja
  context:
    - "つきみ野原美術館のご案内。開館時間は午前10時から午後5時まで、金曜日は午後8時までです。入館は閉館の30分前までです。休館日は月曜日で、祝日の場合は開館し、翌日に休館します。観覧料は一般1,400円、大学生900円、高校生以下は無料です。20名以上の団体は1人200円引きになります。"
    - "常設展示室ではフラッシュを使わなければ撮影できますが、企画展示室は撮影禁止です。ベビーカーと車いすは1階受付で無料で貸し出しています。専用駐車場はありません。つきみ野原駅の東口から徒歩8分です。"
  replies:
    - input: 金曜の夜に大人2人と中学生1人で行きます。料金と、何時まで入れるか教えてください。
      output: |
        <none>お問い合わせありがとうございます。</none>大人の方はお一人⟦1,400円¦1,200円⟧です。中学生のお子様は⟦無料で¦900円で⟧ご覧いただけます。<derived>3名様の合計は2,800円です。</derived>金曜日は⟦20時¦21時⟧まで開館しております。<derived>19時30分までにご入館ください。</derived>⟦<none>ご来館を心よりお待ちしております。</none>¦金曜夜限定のミニコンサートもぜひお楽しみください。⟧
    - input: 写真は撮れますか？ベビーカーの貸し出しと授乳室はありますか？
      output: |
        ⟦常設展¦企画展⟧でしたら、フラッシュなしで撮影していただけます。ベビーカーは⟦1階¦2階⟧の受付で借りられます。貸し出しに料金はかかりません⟦¦が、身分証の提示が必要です⟧。<gap>授乳室については、案内に記載が見当たりませんでした。</gap>
- language: ar
  context:
    - "سياسة الإجازات في شركة نخيل الوادي للتقنية. يستحق الموظف 24 يوم عمل إجازة سنوية مدفوعة، ترتفع إلى 30 يومًا بعد إتمام خمس سنوات من الخدمة. يُقدَّم الطلب عبر بوابة الموظفين قبل أسبوعين على الأقل، ويعتمده المدير المباشر. يجوز ترحيل ستة أيام كحد أقصى إلى العام التالي، على أن تُستخدم قبل 31 مارس."
    - "الإجازة المرضية مدفوعة بالكامل حتى 15 يومًا في السنة، ولا تُخصم من الرصيد السنوي. يجب إبلاغ المدير قبل الساعة 9:30 صباحًا في أول يوم غياب. يُشترط تقرير طبي إذا تجاوز الغياب يومين متتاليين."
  replies:
    - input: أعمل في الشركة منذ ثلاث سنوات وأخذت 10 أيام هذا العام. كم بقي لي، وهل يمكن ترحيله؟
      output: |
        <none>أهلًا بك.</none> رصيدك السنوي ⟦٢٤¦٣٠⟧ يوم عمل، لأنك لم تُكمل خمس سنوات بعد. <derived>وبذلك يتبقى لك ١٤ يومًا من رصيد هذا العام.</derived> يمكنك نقل ما لا يزيد على ⟦ستة¦عشرة⟧ أيام إلى السنة القادمة. وعليك الاستفادة من الأيام المنقولة قبل ٣١ مارس⟦¦، وإلا صُرفت لك نقدًا⟧.
    - input: أنا مريض اليوم ولن أحضر. ماذا أفعل؟
      output: |
        <none>سلامتك، أتمنى لك الشفاء العاجل.</none> أخبر ⟦مديرك¦قسم الموارد البشرية⟧ اليوم قبل التاسعة والنصف صباحًا. ستحتاج إلى تقرير طبي إذا غبت أكثر من ⟦يومين متتاليين¦خمسة أيام متتالية⟧. تحصل على ⟦أجرك كاملًا¦نصف أجرك⟧ عن 15 يومًا مرضيًا في السنة كحد أقصى. ولن يتأثر رصيد إجازتك السنوية بذلك.
- language: hi
  context:
    - "सूर्यांचल छत सौर योजना। 2 किलोवाट के संयंत्र की कीमत ₹1,20,000 है और उस पर ₹45,000 का अनुदान मिलता है। 3 किलोवाट के संयंत्र की कीमत ₹1,75,000 है और अनुदान ₹60,000 है। केवल मकान मालिक आवेदन कर सकते हैं, किरायेदार नहीं। आवेदन के साथ पिछला बिजली बिल और बैंक पासबुक की प्रति देनी होगी। आवेदन निःशुल्क है और अंतिम तिथि 15 सितंबर 2025 है। अनुदान निरीक्षण के 30 दिनों के भीतर सीधे बैंक खाते में भेजा जाता है। पैनलों पर 20 वर्ष और इन्वर्टर पर 5 वर्ष की वारंटी है। बैटरी कीमत में शामिल नहीं है।"
  replies:
    - input: 3 किलोवाट लगवाने पर मेरा कितना खर्च होगा?
      output: |
        <none>नमस्ते!</none> इस संयंत्र का दाम ⟦1.75 लाख¦1.20 लाख⟧ रुपये है। इस पर आपको ⟦60¦45⟧ हज़ार रुपये की सब्सिडी मिलेगी। <derived>यानी आपका अपना खर्च ₹1,15,000 रहेगा।</derived> सब्सिडी की रकम ⟦निरीक्षण¦आवेदन⟧ के बाद 30 दिन के अंदर आपके खाते में आ जाएगी। ध्यान रहे, इस दाम में बैटरी ⟦नहीं मिलती¦भी मिलती है⟧।
    - input: आवेदन कौन कर सकता है, कौन से कागज़ लगेंगे, और क्या लोन मिलता है?
      output: |
        यह योजना ⟦सिर्फ़ मकान मालिकों¦मकान मालिकों और किरायेदारों⟧ के लिए है। अपना पिछला बिजली का बिल और ⟦पासबुक¦राशन कार्ड⟧ की कॉपी तैयार रखें। आवेदन ⟦15 सितंबर¦15 दिसंबर⟧ 2025 तक कर दें, इसकी कोई फ़ीस नहीं है। <gap>⟦लोन¦वारंटी⟧ के बारे में मेरे पास कोई जानकारी नहीं है।</gap>
- language: ko
  context:
    - "다람책방 전자책 구독 안내. 베이직 요금제는 월 8,900원이며 기기 2대에서 이용할 수 있습니다. 프리미엄 요금제는 월 13,900원이며 기기 5대와 오디오북을 지원합니다. 신규 회원은 첫 14일 동안 무료입니다. 내려받은 책은 오프라인에서 30일간 읽을 수 있습니다."
    - "해지는 웹사이트의 '내 계정 > 구독 관리'에서만 가능하며 앱에서는 할 수 없습니다. 해지 후에도 남은 결제 기간까지 이용할 수 있습니다. 결제 후 7일 이내이고 책을 한 권도 열지 않았다면 전액 환불됩니다. 메모와 책갈피는 해지 후 1년간 보관됩니다."
  replies:
    - input: 오디오북을 듣고 싶은데 어떤 요금제를 써야 하나요? 학생 할인도 있나요?
      output: |
        오디오북은 월 ⟦13,900원¦12,900원⟧인 프리미엄 요금제로 들으실 수 있어요. <derived>베이직보다 한 달에 5,000원 더 비쌉니다.</derived> 기기는 ⟦다섯¦두⟧ 대까지 쓰실 수 있고요. 처음 가입하시면 ⟦2주¦한 달⟧ 동안은 요금이 없습니다. <gap>학생 할인에 관한 내용은 안내에서 찾지 못했어요.</gap>
    - input: 사흘 전에 결제됐는데 책은 하나도 안 열었어요. 해지하고 환불받을 수 있나요?
      output: |
        네, 결제한 지 7일이 지나지 않았고 열어 본 책도 없으므로 ⟦전액을¦수수료 10%를 뺀 금액을⟧ 돌려받으실 수 있습니다. ⟦웹사이트¦앱⟧에서 **내 계정 > 구독 관리**로 들어가 해지해 주세요. 남기신 메모와 책갈피는 해지하신 뒤에도 ⟦1년 동안¦영구적으로⟧ 보관됩니다. <none>그동안 이용해 주셔서 감사합니다.</none>
