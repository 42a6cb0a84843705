layout: {flow: column, gap: 12, padding: [28, 22]}
panel: {colour: 4a3022fa, shade: 281811fa, border: c99a55, edge: 3, radius: 18, shadow: 14}
