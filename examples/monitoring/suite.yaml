name: delivery-answers
slices: [model]
tiers:
  - name: rules
    kind: checks
    checks:
      - {use: not_empty}
      - {use: contains, value: {from_field: delivery_day}}
