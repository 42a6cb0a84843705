name: {en: Gentle Hands, de: Sanfte Hände}
icon: healer_passive
percent: {healing: 50}
