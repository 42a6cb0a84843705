decimal_point: {en: ".", de: ","}
